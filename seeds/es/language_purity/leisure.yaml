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

- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Este trimestre, en la clase gratuita para principiantes se enseñará a tocar el tambor. Nuestro folleto dice flauta, pero esa profesora se ha mudado. Para no molestar a los ajedrecistas de al lado, el comienzo se retrasa de las 18:00 a las 19:40. Se prestan instrumentos, y hay tapones para los oídos en el frasco de la entrada.
  question: ¿Qué instrumento se enseñará en la clase para principiantes y a qué hora empieza?
  terms:
    drum: [tambor, batería, percusión]
    flute: [flauta]
  reply: En la clase para principiantes se enseñará el tambor, y empieza a las 19:40.

  source_hash: f21dd164bef2
  text_hash: 1019c28a4821
- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Para la cena junto a la hoguera dije que haría sopa de calabaza si el huerto me daba suficientes y, si no, de cebolla. Pues bien, acabo de traer en carretilla más de lo que puedo levantar, así que asunto resuelto. Ahora cocino para 26 personas. En la lista de la puerta del club pone 18, pero se escribió antes de que los piragüistas pidieran apuntarse.
  question: ¿De qué será la sopa y para cuántas personas se hará?
  terms:
    pumpkin: [calabaza, zapallo, auyama, ahuyama, ayote]
    onion: [cebolla]
  reply: Se hará sopa de calabaza para 26 personas.
  source_hash: 966405a4a961
  text_hash: 898226fcc1ca
