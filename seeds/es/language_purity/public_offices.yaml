- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Estimado solicitante: le comunicamos en su día que los permisos de pesca de este año se entregarían en la biblioteca. Están reparando su techo, por lo que nuestros funcionarios le atenderán en una carpa con calefacción. Le rogamos que acuda el 23 de enero. La cita anterior, del 9 de enero, queda anulada porque no han llegado los sellos.
  question: ¿Dónde se entregarán los permisos de pesca y en qué fecha?
  terms:
    tent: [carpa, tienda de campaña, tienda, toldo]
    library: [biblioteca]
  reply: Los permisos de pesca se entregarán en una carpa con calefacción el 23 de enero.

  source_hash: 715f7c7854fc
  text_hash: c56db913b6cd
- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    El concejo había aprobado 45 árboles para el paseo del canal, todos ellos pinos. El jardinero explicó que sus raíces se pudrirían en un terreno tan húmedo, y los concejales acordaron plantar sauces. Como estos se extienden más, la cantidad se redujo a 34. La plantación aparte de 60 cipreses en el cementerio sigue adelante sin cambios. Se tomó nota de la queja de un vecino por la caída de hojas.
  question: ¿Qué clase de árbol se plantará en el paseo del canal y cuántos?
  terms:
    willow: [sauce]
    pine: [pino]
  reply: En el paseo del canal se plantarán 34 sauces.

  source_hash: 1961555cf1ea
  text_hash: 34d539b03c0e
- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Estimado comerciante: usted solicitó vender miel a partir del 1 de julio. La oficina del mercado le autorizó en cambio a vender huevos, por haber menos competencia, y aplazó su inicio al 8 de julio. Tras su recurso, la subdirectora cambió el género a queso y el inicio al 15 de julio. El tribunal ha resuelto ahora que la subdirectora carecía de facultades para conocer de recursos, por lo que su decisión es nula por entero. Al revisar él mismo la decisión de la oficina, le autoriza en su lugar el género que usted solicitó, pero confirma el aplazamiento. No cabe otro recurso.
  question: ¿Qué está autorizado a vender ahora el comerciante y a partir de qué fecha?
  terms:
    honey: [miel]
    eggs: [huevos, huevo]
    cheese: [queso]
  reply: El comerciante está autorizado a vender miel a partir del 8 de julio.
  source_hash: f672995c556f
  text_hash: 3b42fdaafcee
