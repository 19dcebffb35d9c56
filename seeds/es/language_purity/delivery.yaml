- id: pickup-point-is-full
  core: false
  difficulty: medium
  phenomenon: simple_update
  setting: delivery
  text_type: notice
  origin: model-written
  content: |-
    Estado del envío: «En reparto». Su paquete iba a quedar en la farmacia de la esquina el martes, pero ese punto de recogida está completo. Lo dejaremos en la librería de la plaza, en el mostrador de la entrada. Podrá retirarlo el viernes, cuando el estado cambie a «Listo para recoger». Lleve el resguardo.
  question: ¿En qué tienda y qué día se podrá recoger el paquete?
  answer: [term: bookshop, weekday: fri]
  wrong: [term: pharmacy, weekday: tue]
  terms:
    bookshop: [librería, tienda de libros]
    pharmacy: [farmacia, botica, droguería]
  reply: El paquete se podrá recoger en la librería el viernes.
