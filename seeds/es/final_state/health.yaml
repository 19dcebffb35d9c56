- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Hola, le llamamos de la clínica por sus puntos. Estaba previsto quitárselos el martes, pero la doctora quiere que el corte cicatrice un poco más, así que le hemos pasado la cita al viernes. Mantenga seco el vendaje y recuerde que el miércoles no atendemos el teléfono.
  question: ¿Qué día se quitarán los puntos?
  source_hash: 5f7203cd5886
  text_hash: 0728f9f5a7da
