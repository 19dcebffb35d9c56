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
