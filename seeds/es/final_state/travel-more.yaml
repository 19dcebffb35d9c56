- id: airport-driver-follows-the-flight
  origin: model-translated
  content: |-
    Buenas noches, soy su conductor para el aeropuerto. Lo tenía apuntado para el domingo a las 21:30, pero su agencia me dice que la aerolínea lo ha cambiado a un vuelo de mañana. Así que estaré delante de su hotel el lunes a las 6:40. Es una furgoneta plateada y caben los esquís.
  question: ¿Qué día de la semana y a qué hora recogerá el conductor al viajero?

  source_hash: e036b8496ebe
  text_hash: 25b8eb7323cc
- id: strike-called-off-at-breakfast
  origin: model-translated
  content: |-
    El folleto prometía que llegaríamos a la capital en tren. Luego se anunció una huelga y la agencia nos reservó un autobús. Cuando se inundó la carretera de montaña, se habló de bajar por la costa en barco. Esa misma mañana se desconvocó la huelga y acabamos viajando tal como se anunciaba, salvo una pareja que se había puesto nerviosa y ya se había ido en taxi. Un diez a nuestra guía por mantener la calma.
  question: ¿En qué medio de transporte llegó a la capital quien escribe la reseña?
  terms:
    train: [tren, ferrocarril]
    bus: [autobús, bus, autocar, ómnibus, camión, colectivo, guagua]
    boat: [barco, ferri, ferry, transbordador, barca, lancha, buque]
    taxi: [taxi]
  source_hash: bbaad479fd5c
  text_hash: 0d2746903220

- id: sleeper-crosses-midnight-and-a-border
  origin: model-translated
  content: |-
    No vengas a la estación el viernes a las 21:50 como habíamos quedado. Saqué esa hora del billete, que creía que mostraba tu hora local, pero muestra la mía, y allí van una hora por delante. Encima llevamos tres horas de retraso. Espera, acaba de pasar el revisor: hemos recuperado media hora y no recuperaremos más. Dice que quienes van a la costa perderán el enlace de las 23:15 y los pondrán en el del domingo a las 6:05, pero no es mi caso.
  question: ¿Qué día de la semana y a qué hora, según el reloj del destinatario, llegará el tren?

  source_hash: deb6cd4418e4
  text_hash: 92926f211062
- id: excursion-everybody-can-do
  origin: model-translated
  content: |-
    Hola, soy su guía, llamo por lo de mañana. En la votación ganó la cueva, seguida de la cascada, el lago y el viñedo, y dije que haríamos la más votada que pudiera hacer todo el mundo. La ganadora tiene escaleras de mano, imposibles para el señor del bastón. Se ofreció a quedarse, pero no lo acepto. La segunda estaba cerrada, ha reabierto esta mañana y solo se llega por esas mismas escaleras. La tercera requiere el microbús, que ya está reparado, pero tiene catorce plazas, y conmigo somos quince. Un solo viaje, dice el conductor. La otra no tiene esas pegas.
  question: ¿Adónde irá el grupo mañana?
  terms:
    cave: [cueva, caverna, gruta]
    waterfall: [cascada, catarata, salto de agua]
    lake: [lago, laguna]
    vineyard: [viñedo, viña]
  source_hash: d5dae0029cbe
  text_hash: 8c54edce0a7c
