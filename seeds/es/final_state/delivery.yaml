- id: parcel-gets-a-second-attempt
  core: false
  difficulty: medium
  phenomenon: refused_change
  setting: delivery
  text_type: notice
  origin: model-written
  content: |-
    📦 Actualización de tu pedido
    El lunes no pudimos entregarlo porque el domicilio estaba vacío. Hemos programado un nuevo intento para el jueves por la misma ruta. En la web solicitaste cambiarlo al sábado, pero tu tarifa solo incluye días laborables, así que la solicitud queda anulada. Este mensaje es automático.
  question: ¿Qué día será el nuevo intento de entrega?
  answer: [weekday: thu]
  wrong: [weekday: mon, weekday: sat]
