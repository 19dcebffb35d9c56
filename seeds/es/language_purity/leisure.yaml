- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    La excursión de otoño del club de senderismo se anunció como una caminata a la cascada el 12 de septiembre. La semana pasada decidimos que, si las piedras del vado seguían bajo el agua en la inspección de hoy, iríamos a la cueva en su lugar. Por otra parte, la excursión pasaría al 26 de septiembre salvo que el granjero prometiera sacar su toro del sendero común donde empiezan todas las rutas. La guarda acaba de volver. El río ha bajado bastante, aunque no tanto como para descubrir una sola piedra. El granjero estuvo encantador, le regaló una bolsa de peras y no prometió nada.
  question: ¿Adónde irá ahora la excursión y en qué fecha?
  terms:
    cave: [cueva, caverna, gruta]
    waterfall: [cascada, catarata, salto de agua]
  reply: La excursión irá a la cueva el 26 de septiembre.
  source_hash: 9b1f7473f2a4
  text_hash: 6a331e3aff27
