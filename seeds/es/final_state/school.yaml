- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    El horario de este trimestre sitúa al coro de los pequeños en la biblioteca y al coro de los mayores en el comedor. Tras las quejas de los alumnos que preparan exámenes, se pidió a ambos coros que intercambiaran sus salas, y así lo hicieron. Como eso solo aumentó el ruido entre las estanterías, ahora se ha enviado a los mayores al gimnasio. Las familias que recojan a cantantes de cualquiera de los coros deben esperar en el patio.
  question: ¿Dónde ensaya ahora el coro de los pequeños?
  terms:
    canteen: [comedor, cantina, cafetería, refectorio]
    library: [biblioteca, sala de lectura]
    gym: [gimnasio, polideportivo, pabellón deportivo]
    courtyard: [patio]
  source_hash: a7067dd4be08
  text_hash: 9bca1f9c4bcc

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Estimadas familias: la excursión a la granja costará finalmente 14 euros por niño, gracias a un donativo de la asociación de padres. No tengan en cuenta los 22 euros que figuran en la autorización. Los adultos acompañantes pagan 9 euros, y se puede encargar aparte un almuerzo para llevar por 5 euros.
  question: ¿Cuántos euros cuesta por niño la excursión a la granja?

  source_hash: 3eadf3a7bc7f
  text_hash: 8eda51857d7f
- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Su hija ordenó así los instrumentos de préstamo del colegio: trompeta, violín, flauta, tambor. Cada niño recibe su opción más alta aún disponible, por orden de llegada de los formularios. El último ejemplar de su primera opción fue para un niño cuyo formulario se selló un día antes que el de ella, así que le apuntamos la segunda, vimos que tenía una grieta y pasamos a la tercera. La secretaria ha descubierto ahora que el formulario de su hija pasó tres días sin sellar en nuestro buzón, y la directora exige rehacer la lista según la llegada real. El del niño se selló en el momento de entregarlo. Además, el instrumento agrietado ya está reparado.
  question: ¿Qué instrumento recibirá la hija?
  terms:
    trumpet: [trompeta]
    violin: [violín]
    flute: [flauta, flauta travesera, flauta traversa]
    drum: [tambor, batería, percusión]
  source_hash: 32bc48f3b8f8
  text_hash: b4dc7262001d
