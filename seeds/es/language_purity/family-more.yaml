- id: knitter-gives-up-on-heels
  origin: model-translated
  content: |-
    Querido nieto: he renunciado a los calcetines que te prometí, porque ya no veo bien para tejer los talones. Tendrás una bufanda, y bien larga. Las vueltas rectas van tan deprisa que la enviaré el 6 de octubre. Es bastante mejor que el 20 de octubre, que fue lo que le dije a tu madre.
  question: ¿Qué recibirá el nieto y en qué fecha se enviará?
  terms:
    scarf: [bufanda, chalina, pañuelo]
    socks: [calcetines, calcetín, calceta]
  reply: El nieto recibirá una bufanda, que se enviará el 6 de octubre.

  source_hash: f70fba082c97
  text_hash: 7f9a78c9cc51
- id: uncle-and-the-circus-tickets
  origin: model-translated
  content: |-
    Hermana, sobre la salida con tus niñas. Les había prometido el circo, luego me asusté con los precios y les dije que sería el zoo. Un vecino acaba de regalarme entradas, así que al final puedo cumplir mi promesa. Solo valen el lunes, de modo que ese día pasaré a buscarlas. Perdona si ya contabas con un martes tranquilo, como habíamos quedado.
  question: ¿Adónde llevarán a las niñas y qué día de la semana?
  terms:
    circus: [circo]
    zoo: [zoo, zoológico]
  reply: Llevarán a las niñas al circo el lunes.

  source_hash: b38b06705fa2
  text_hash: 5bc073e223b9
- id: grandma-lifts-her-veto
  origin: model-translated
  content: |-
    Preguntabas cómo va la sorpresa del abuelo. Habíamos quedado en una cabra, que traerían el jueves. La tía prefería un loro, y el tío, el sábado. La abuela vetó la idea de él y dejó pasar la de ella. Luego los gemelos propusieron un cachorro el domingo, y la abuela dijo que antes levantaba su veto que aceptar nada de eso. Le tomamos la palabra, y lo levantó. Después se ha enterado de cuánto viven los loros y ha retirado el único consentimiento que dio al principio.
  question: ¿Qué animal le regalarán al abuelo y qué día de la semana?
  terms:
    goat: [cabra, chiva, chivo, cabrita]
    parrot: [loro, papagayo, cotorra]
    puppy: [cachorro, perrito, perro]
  reply: Al abuelo le regalarán una cabra el sábado.

  source_hash: 6bd16d3c62dd
  text_hash: 10444a568cc5
- id: naming-party-swapped-and-unswapped
  origin: model-translated
  content: |-
    Soy tu prima. La fiesta del nombre del bebé iba a ser en la terraza el 16 de agosto, y nuestra fiesta de compromiso, en la cocina una semana antes. Mamá intercambió las dos fechas, con lo que lo del bebé quedó el 9 de agosto. Luego intercambió también los sitios. Hoy ha deshecho solo el primer intercambio y ha retrasado cinco días la fiesta que ahora cae más tarde, para que pueda venir el padrino. Pensó en llevar esa además al jardín, pero las avispas la han hecho desistir.
  question: ¿Dónde será la fiesta del nombre del bebé y en qué fecha?
  terms:
    kitchen: [cocina]
    terrace: [terraza, veranda]
    garden: [jardín]
  reply: La fiesta del nombre del bebé será en la cocina el 21 de agosto.
  source_hash: dd1406daed01
  text_hash: dbe92bb7d03d
