- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Queridas familias: la mascota de la clase va a ser una tortuga. Los niños habían votado por un conejo, pero resulta que el pelo hace estornudar a varios de ellos. El criador iba a venir el miércoles, pero pidió venir el lunes y hemos aceptado. Agradeceremos mucho las hojas de lechuga que les sobren.
  question: ¿Qué animal tendrá la clase y qué día de la semana viene el criador?
  terms:
    tortoise: [tortuga, tortuguita, galápago]
    rabbit: [conejo, conejito, liebre]
  reply: La clase tendrá una tortuga y el criador viene el lunes.

  source_hash: 7bd27fc9416b
  text_hash: 5518a2cf68c5
- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Estimada familia: a su hijo le tocó primero el papel de lobo en nuestra obra de primavera, pero los gruñidos le irritaban la garganta. Ha aceptado encantado el de búho. Entre uno y otro pasó una semana haciendo de rana, así que dejen de coser cosas verdes, por favor. Necesitamos su disfraz para el 16 de abril, y no para el 22 de abril como decía la última carta, porque el fotógrafo vendrá antes.
  question: ¿Qué animal interpretará el niño y para qué fecha se necesita su disfraz?
  terms:
    owl: [búho, lechuza, mochuelo, tecolote]
    wolf: [lobo]
    frog: [rana, sapo]
  reply: El niño hará de búho y su disfraz se necesita para el 16 de abril.

  source_hash: 9e7699c36fc5
  text_hash: 8c3e8d4d0504
- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    La clase tenía previsto construir un volcán para la feria y entregarlo el 3 de diciembre. En una nueva votación, vinculante, un molino de viento ganó a un submarino por un solo voto. La secretaria encontró luego tres papeletas sin contar, todas para el perdedor, e invirtió el resultado. La maestra anuló dos de ellas por duplicadas y recordó que, en caso de empate, gana la maqueta más barata, que es la que no necesita un tanque de agua. Amplió el plazo hasta el 7 de diciembre. El 15 de diciembre que escribió después en la pizarra fue un despiste, y ya lo ha borrado.
  question: ¿Qué maqueta construirá la clase y en qué fecha debe entregarla?
  terms:
    windmill: [molino de viento, molino, aerogenerador]
    volcano: [volcán]
    submarine: [submarino]
  reply: La clase construirá un molino de viento y debe entregarlo el 7 de diciembre.
  source_hash: 458e173b148a
  text_hash: 9b1bbbaec22b
