- id: aunt-comes-after-the-lambing
  origin: model-translated
  content: |-
    Querida sobrina: gracias por tu tarjeta del 4 de marzo. Pensaba ir el 13 de marzo, pero las ovejas están pariendo con retraso y no puedo dejar a tu tío solo con ellas. Espérame el 27 de marzo, que llegaré con queso. Me quedaré hasta el 5 de abril, si me aguantas tanto.
  question: ¿En qué fecha llegará la tía?

  source_hash: bff5a2822d03
  text_hash: 421924ff3978
- id: reunion-menu-stands-firm
  origin: model-translated
  content: |-
    Novedades de la reunión familiar. Recordarás que la abuela eligió pescado de plato principal. Tu tío lleva toda la semana haciendo campaña por el cordero y llegó a llamar al carnicero. Luego tu prima propuso un pastel de setas como solución intermedia. La abuela los escuchó a los dos con mucha dulzura y dijo que en su cocina manda ella. El pollo frío de la nevera es para el viaje de vuelta, así que ni tocarlo.
  question: ¿Cuál será el plato principal de la reunión familiar?
  terms:
    fish: [pescado, pez]
    lamb: [cordero, borrego, carnero]
    mushroom: [setas, seta, champiñón, hongo]
    chicken: [pollo, gallina]
  source_hash: 2dc70048c2c3
  text_hash: c52f8eeb8bae

- id: voicemails-heard-in-the-wrong-order
  origin: model-translated
  content: |-
    Papá dejó tres mensajes de voz sobre cuándo recogerlo de la casa de campo, y mi teléfono los reprodujo del más nuevo al más antiguo. El primero que oí decía: «Olvida mi último mensaje, vuelve al día que dije antes de ese». El siguiente: «Al final el jueves no, que sea el sábado». El último: «El martes ya no me viene bien, viene el deshollinador, así que ven dos días después». Tu nota de la nevera dice domingo, pero ese es el día que vuelve allí. Haré lo que él quiere. ¿Me dejas el coche?
  question: ¿Qué día de la semana hay que recoger al padre?

  source_hash: 348e94de392a
  text_hash: ef5e383574a1
- id: twins-lessons-mixed-up-by-grandma
  origin: model-translated
  content: |-
    Hola, mamá, es por lo de llevar a los mellizos la semana que viene. Tu lista dice natación el lunes para la niña y ajedrez el jueves para el niño. Los días de las actividades estaban bien, pero has puesto a los niños al revés. Desde entonces, la piscina ha pasado su clase al viernes. El club de ajedrez quería irse al sábado, pero protestaron demasiados padres y se ha quedado con el día siguiente al que tenía antes la piscina. Él tiene además dentista el miércoles, pero de eso me encargo yo. Ella no tiene nada más.
  question: ¿Qué día de la semana es la actividad de la niña la semana que viene?
  source_hash: 81900b56696b
  text_hash: 26bea4bd40e8
