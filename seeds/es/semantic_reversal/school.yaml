- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Me pediste mi opinión general sobre tu trabajo de historia. Los márgenes son muy regulares, el título está bien escrito y las hojas están firmemente grapadas. Además tiene, sin duda, la extensión exigida. He buscado a fondo otras virtudes, y puedo añadir que llegó a tiempo.
  question: ¿Cree el profesor que el trabajo es bueno?
  reply: No. Solo elogia detalles triviales, como los márgenes y las grapas, y no destaca nada del contenido.

  source_hash: d9c69c14a1f5
  text_hash: fc94f78f6964
- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Gracias por pedirme que dirija su tesis. Es una propuesta fascinante, y cualquiera de mis colegas tendría suerte de contar con usted. Como sabe, recibo muchas más solicitudes de las que puedo aceptar, y este año solo tenía sitio para un estudiante. La elección ha sido dolorosa, y he pasado la mañana escribiendo a quienes debo decepcionar. He dejado la carta agradable para el final. Traiga su bibliografía el lunes; la mesa junto a la ventana está libre.
  question: ¿Está rechazando el profesor al estudiante?
  reply: No. Los elogios son sinceros y lo ha elegido a él, pues le ofrece una mesa y lo cita el lunes.
  source_hash: 6812d2753f1f
  text_hash: 7be4d4eeb4f6
