- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    El deshollinador iba a venir el miércoles, pero se le ha averiado la furgoneta y ahora vendrá el sábado. Pensaba dejarle la llave debajo de la maceta. El viento no para de volcarla, así que mejor se la pondré en la cesta que hay junto a la puerta.
  question: ¿Qué día de la semana viene el deshollinador y dónde estará la llave?
  terms:
    basket: [cesta, cesto, canasta, canasto]
    flowerpot: [maceta, macetero, tiesto, matera]
  reply: El deshollinador viene el sábado y la llave estará en la cesta junto a la puerta.
  source_hash: 6b0f705618e1
  text_hash: 847663a6b65c

- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Estimado vecino: después de tantas dudas, el muro entre nuestros jardines será de ladrillo. La piedra, nuestra primera idea, salía carísima, y usted ya me ha convencido de renunciar al hormigón que elegí después. El albañil se había ofrecido a empezar el 4 de marzo y luego lo pasó al 18 de marzo. Ayer preguntó si podía retrasarlo al 29 de marzo, pero le exigí que cumpliera su palabra y cedió. No olvide atar sus rosales.
  question: ¿De qué material será el muro y en qué fecha empieza la obra?
  terms:
    brick: [ladrillo, tabique]
    stone: [piedra]
    concrete: [hormigón, concreto]
  reply: El muro será de ladrillo y la obra empieza el 18 de marzo.

  source_hash: 78eb8bd1a7b7
  text_hash: b01cb9caf693
- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Como inquilino saliente, iba a dejarle el armario, con el visto bueno del casero, y a entregarle las llaves el 10 de mayo. Usted pidió el piano en su lugar y tres días de retraso. Acepté ambas cosas, a reserva de lo que dijera el casero, que tiene la última palabra sobre lo que se deja, pero ninguna sobre nuestras fechas. Ahora ha escrito para rechazar ambas peticiones y fijar el 20 de mayo, y añade que no le importaría que se quedara un escritorio. No pienso desprenderme del mío, así que se queda lo que él aprobó al principio. En cuanto a la fecha, vale nuestro acuerdo.
  question: ¿Qué mueble se dejará al nuevo inquilino y en qué fecha se entregarán las llaves?
  terms:
    wardrobe: [armario, ropero, guardarropa, clóset, placar]
    piano: [piano]
    desk: [escritorio]
  reply: Se dejará el armario y las llaves se entregarán el 13 de mayo.
  source_hash: de95d1f34b87
  text_hash: 4cef3dac1207
