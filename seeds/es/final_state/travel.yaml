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

- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Viajeros del autobús nocturno a la costa: en sus billetes figura el andén C4, que está cerrado por obras de asfaltado. Diríjanse con su equipaje al andén A17, donde el conductor revisará sus billetes. No hagan cola en el andén A12, reservado al servicio del aeropuerto, ni en el D9, que es solo de llegadas.
  question: ¿De qué andén sale el autobús nocturno a la costa?

  source_hash: 663b490d061e
  text_hash: dd70ae0d60e3
- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Hola a todos: el refugio por fin ha contestado sobre nuestra noche allí, que yo había reservado para el 14 de julio. El guarda escribe: «Una tormenta se llevó parte del tejado, así que he pasado a su grupo al 21 de julio. Si les resulta imposible, también tengo camas el 28 de julio. Respondan en sueco, por favor, porque mi compañera lleva las reservas y no lee otro idioma». Les he dicho que nos va bien la primera de esas opciones. Necesito la parte de cada uno antes del 30 de junio.
  question: ¿En qué fecha se alojará el grupo en el refugio?
  source_hash: 95f8b22727e2
  text_hash: 77e48ec38468
