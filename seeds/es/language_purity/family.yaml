- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    Soy tu tía otra vez, por lo de la foto familiar. Olvídate de la playa, porque la silla de ruedas del abuelo se hunde en la arena. Luego nos decidimos por el puente, pero está cubierto de andamios, así que nos la haremos junto a la fuente. Además, el fotógrafo nos ha pasado de las 10:30 a las 17:15, cuando la luz es más suave. Plánchate la camisa y trae un peine para los gemelos.
  question: ¿Dónde y a qué hora se hará la foto familiar?
  terms:
    fountain: [fuente, fontana, surtidor]
    beach: [playa, orilla del mar]
    bridge: [puente, pasarela]
  reply: La foto familiar se hará junto a la fuente a las 17:15.
  source_hash: 83cfb908fa1f
  text_hash: 4b6bc31c30a6

- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Cariño, la cena de cumpleaños pasa al domingo, porque tu hermano trabaja el sábado, que era cuando pensábamos hacerla. Te había prometido cordero, pero el carnicero no tenía ninguno que valiera la pena, así que voy a asar un pato. Ven con hambre y devuélveme la cacerola grande.
  question: ¿Qué se asará para la cena de cumpleaños y qué día de la semana es la cena?
  terms:
    duck: [pato]
    lamb: [cordero, borrego, carnero]
  reply: Se asará un pato para la cena de cumpleaños del domingo.

  source_hash: 8cf97e584ea5
  text_hash: cf1279c07299
- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Los primos habíamos acordado un espejo para la boda, a 60 euros por cabeza. Luego preferimos una cuna, a 75 euros por cabeza, con una regla: si algún pariente ya había comprado una, regalaríamos una estantería y cada cual añadiría 10 euros a esa cuota. La tía juró que ella no había comprado nada, y casi hago el pedido. Resulta que hablaba al pie de la letra: la compró su marido, y está escondida en su garaje, con sus balancines y todo. Él se ofreció a devolverla, pero nos negamos en redondo. El menor quiso volver a la primera cuota y perdió la votación.
  question: ¿Qué regalarán los primos y cuánto pagará cada uno?
  terms:
    bookcase: [estantería, librero, librería, estante, biblioteca]
    mirror: [espejo]
    cradle: [cuna, moisés]
  reply: Los primos regalarán una estantería y cada uno pagará 85 euros.
  source_hash: 986a7b776083
  text_hash: 09e26d50ba46
