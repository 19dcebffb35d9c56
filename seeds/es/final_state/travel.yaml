- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Oficina del puerto: Debido al fuerte viento, su barco a la isla saldrá el miércoles a las 11:25 en lugar del lunes a las 8:15.
    Oficina del puerto: Corrección: nuestro mensaje debía decir el jueves a las 9:50.
    Pasajera: El tablón del muelle dice el sábado a las 16:40. ¿Es el nuestro?
    Oficina del puerto: Ese es el barco de vuelta. Ahora bien, nuestra corrección solo acertaba a medias. No había motivo para tocar el día que anunciamos al principio como sustituto, pero la hora corregida se mantiene. Disculpe el lío.
  question: ¿Qué día y a qué hora sale el barco hacia la isla?
  source_hash: 68cc990243c1
  text_hash: 7e0a7f91c6f8
