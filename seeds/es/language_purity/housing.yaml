- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    El deshollinador iba a venir el miércoles, pero se le ha averiado la furgoneta y ahora vendrá el sábado. Pensaba dejarle la llave debajo de la maceta. El viento no para de volcarla, así que mejor se la pondré en la cesta que hay junto a la puerta.
  question: ¿Qué día viene el deshollinador y dónde estará la llave?
  terms:
    basket: [cesta, cesto, canasta, canasto]
    flowerpot: [maceta, macetero, tiesto, matera]
  reply: El deshollinador viene el sábado y la llave estará en la cesta junto a la puerta.
  source_hash: 4c151d0f800a
  text_hash: aa80a1da4914
