- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    El horario de este trimestre sitúa al coro infantil en la biblioteca y al coro juvenil en el comedor. Tras las quejas de los alumnos que preparan exámenes, se pidió a ambos coros que intercambiaran sus salas, y así lo hicieron. Como eso solo aumentó el ruido entre las estanterías, ahora se ha enviado al juvenil al gimnasio. Las familias que recojan a cantantes de cualquiera de los coros deben esperar en el patio.
  question: ¿Dónde ensaya ahora el coro infantil?
  terms:
    canteen: [comedor, cantina, cafetería, refectorio]
    library: [biblioteca, sala de lectura]
    gym: [gimnasio, polideportivo, pabellón deportivo]
    courtyard: [patio]
  source_hash: a7067dd4be08
  text_hash: ac97ca5a3ae3
