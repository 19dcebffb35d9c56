- id: florist-will-not-give-credit
  origin: model-translated
  content: |-
    ¿Otra vez flores fiadas, granuja? De ninguna manera. Siempre acabas convenciéndome y siempre traes una historia buenísima. Esta vez me debes cinco meses, y he tenido que pedir prestado para pagar mi propio alquiler. De esta tienda no sale nada para ti hasta que saldes la cuenta.
  question: ¿Le fiará más flores la florista?
  reply: No. La negativa va en serio y no le dará nada hasta que pague los cinco meses que debe.

  source_hash: 717fd58d1f01
  text_hash: 7ed32d71b427
- id: sofa-as-good-as-the-wardrobe
  origin: model-translated
  content: |-
    Cliente: El armario que me vendieron en marzo se ha desarmado por segunda vez. La puerta le cayó encima al gato.
    Mueblería: Lo lamentamos. ¿Podemos preguntarle también qué le parece el sofá que le entregamos la semana pasada? Nos encantaría tener una frase suya para el escaparate.
    Cliente: Con mucho gusto. Pueden poner que está hecho exactamente con la misma calidad que sus armarios y que mi gato ya ha aprendido a respetarlo.
  question: ¿Está satisfecho el cliente con el sofá?
  reply: No. El aparente elogio lo equipara a un armario que se ha desarmado dos veces.

  source_hash: 95dc6625dc33
  text_hash: d00a4d3166f0
- id: bookseller-might-find-room
  origin: model-translated
  content: |-
    Viuda: ¿Hay algo en las cajas de mi marido, o dejo que el ropavejero se lo lleve todo por cincuenta?
    Librero: Casi todo es lo de siempre, me temo. La enciclopedia es magnífica y nadie la querrá ni regalada. Hay un pequeño atlas raído, con la tapa suelta, que quizá no carezca del todo de interés. Yo me inclinaría por mantenerlo lejos de la tetera. Me sería imposible hacerle una oferta, pues antes tendría que vender la tienda, pero casualmente un señor de la biblioteca nacional pasa mañana por su zona, en el vuelo de las seis.
  question: ¿Cree el librero que cincuenta es un precio justo por todo el lote?
  reply: No. Sus discretos comentarios significan que el atlas vale más que la tienda, y un experto vuela para verlo.
  source_hash: fb4d941c598c
  text_hash: 0004ee1e768f
