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

- id: great-aunts-four-keepsakes
  origin: model-translated
  content: |-
    Queridos todos:
    Como albacea de su tía abuela, les debo un informe de cómo están las cosas. Les dejó a los cuatro otros tantos recuerdos, uno para cada uno: el collar, el cuadro, la máquina de coser y el telescopio. Mi última carta daba el cuadro a la médica, el collar al maestro, el telescopio al marino y la máquina de coser a la estudiante, que debía recoger lo suyo el 12 de enero.
    Aquella carta seguía el testamento del escritorio. Después hemos encontrado otro posterior en la banqueta del piano, y el notario dice que solo vale ese. No asigna nada. Deben elegir por turno, empezando por el más joven, salvo que quien la visitara en su último invierno pasa delante de todos los que no lo hicieron.
    De menor a mayor, son la estudiante, el marino, el maestro y la médica. El diario del ama de llaves recoge visitas en invierno del maestro y de la médica. El marino dice que él también fue, y el diario menciona, en efecto, a un joven con un loro, pero en otoño. La estudiante escribía todas las semanas, y pregunté si eso podía contar. El notario se conmovió y dijo que no.
    Cada uno me ha enviado sus deseos por orden. El maestro quiere el cuadro y, si no, el collar. La médica quiere el cuadro, luego el telescopio y luego el collar. La estudiante quiere el telescopio, luego el cuadro y luego el collar. El marino quiere el collar por encima de todo.
    Ya tenía hecho el reparto cuando la médica llamó para decir que su visita había sido una consulta pagada y que creía que no debía contar. El notario respondió que una visita es una visita, y ella lo ha aceptado. El marino ha ofrecido un intercambio a la estudiante. Ella se lo ha agradecido y lo ha rechazado.
    Vamos con la recogida. Yo había pasado el día de la estudiante al 26 de enero, por el tasador. Este ya ha terminado con todo menos con la máquina de coser. Quien la reciba debe atenerse a esa fecha posterior, y los demás vendrán justo una semana antes. El maestro preguntó si podían venir todos el día que indiqué al principio, pero la casa estará cerrada.
    Con cariño, su tío
  question: ¿Qué recuerdo recibirá la estudiante y en qué fecha debe recogerlo?
  terms:
    necklace: [collar, gargantilla, colgante]
    sewing_machine: [máquina de coser]
  reply: La estudiante recibirá el collar y debe recogerlo el 19 de enero.
  source_hash: b882f9695214
  text_hash: 7e07f130c6a4

- id: homecoming-supper-follows-the-ferry
  origin: model-translated
  content: |-
    Madre: El ferri de tu hermano atraca a las 18:00 y cenamos una hora después, a las 19:00. Voy a hacer estofado. El almuerzo de mañana con los consuegros es de fideos.
    Hermana: Ha dejado de comer carne, y en la olla de esta noche casi no hay otra cosa.
    Madre: Pues cambio una comida por la otra.
    Padre: Su ferri lleva dos horas y cuarto de retraso, así que cenamos a las 21:15.
    Hermano: Por suerte, ese lo perdí. Voy en el barco rápido, que atraca cincuenta minutos antes de lo que atracará ahora el retrasado. Y, por favor, cualquier cosa menos aquello de lo que he vivido todo el trimestre.
    Madre: ¿Que es qué?
    Hermana: Justo lo que acabas de poner. Le encantarían las patatas asadas de la abuela o su tortilla.
    Abuela: Lo primero, si alguien me trae aceite; si no, lo segundo.
    Padre: La tienda estaba cerrada y la vecina solo tenía huevos.
    Hermana: Esta mañana llevé una botella para la ensalada de los consuegros. Puede usarla, y ya está en su cocina.
    Padre: El barco rápido usa el muelle lejano, así que sumen veinte minutos de coche.
    Hermano: Eso era antes. Ahora llega al mismo muelle.
    Madre: Entonces, el mismo margen que había previsto.
  question: ¿Qué cenará la familia esta noche y a qué hora?
  terms:
    potatoes: [patatas, patata, papas]
    stew: [estofado, guiso]
    noodles: [fideos, tallarines, pasta, macarrones]
  reply: La familia cenará patatas asadas a las 20:25.
  source_hash: 2fd00ba282f3
  text_hash: aab5f49bc91b

- id: anniversary-lunch-second-choice
  origin: model-translated
  content: |-
    Hija mayor: El almuerzo de aniversario de nuestros padres queda fijado el 10 de septiembre en el huerto de frutales. La foto familiar es una salida aparte, aún sin fecha.
    Hijo: Les pedí a los dos una alternativa. Mamá elegiría el granero, y papá, el patio.
    Hija menor: Ese día estoy de guardia. ¿Podemos hacer el almuerzo una semana después?
    Hija mayor: De acuerdo, el 17 de septiembre. La foto puede quedarse con la fecha que acabamos de liberar.
    Prima: Reenvío lo que dice el cocinero que hemos contratado al otro lado de la frontera: «Puedo cocinar en cualquiera de sus fechas. Envíenme el plan definitivo en italiano, por favor, porque se lo paso tal cual a mi personal».
    Hijo: Los recolectores estarán entre los árboles todo el mes, así que no podemos comer allí. Usemos la alternativa de quien haya perdido la discusión sobre el pastel.
    Hija mayor: De acuerdo. Mamá lo quería de limón, y papá, de nuez.
    Hija menor: Yo lo encargué de nuez, así que asunto resuelto.
    Prima: Sí, pero tu madre llamó después al pastelero y lo cambió, y tu padre ha cedido.
    Hijo: Pues ese es el resultado que cuenta. Además, el fotógrafo nos ha retrasado cuatro días.
    Hija mayor: En ese caso, hagamos el almuerzo la víspera de la foto, para que la tía solo tenga que viajar una vez.
    Hija menor: Ese sería mi último día de guardia. El día después de la foto sí podría.
    Hija mayor: El día después, entonces. Todos han confirmado.
  question: ¿Dónde y en qué fecha será el almuerzo de aniversario?
  terms:
    courtyard: [patio, corral]
    orchard: [huerto, huerta, vergel]
    barn: [granero, pajar]
  reply: El almuerzo de aniversario será en el patio el 15 de septiembre.
  source_hash: 533b2a9481f8
  text_hash: dd4ee0a67cc8
