- id: jumping-prize-you-can-sit-on
  origin: model-translated
  content: |-
    Llamo del club hípico, con buenas noticias para su hija. El patrocinador ha descartado la idea de la medalla y, como ganadora, recibirá una silla de montar nueva. Se la entregaremos el sábado. En su invitación pone el domingo, pero el alcalde tiene un bautizo. ¡Botas limpias, por favor!
  question: ¿Qué premio recibirá la hija y qué día de la semana?
  terms:
    saddle: [silla de montar, silla, montura]
    medal: [medalla]
  reply: La hija recibirá una silla de montar nueva el sábado.

  source_hash: cee6fe541b12
  text_hash: 4e28c042bc5a
- id: wrestlers-wait-for-the-lorry
  origin: model-translated
  content: |-
    La final de lucha del pueblo iba a disputarse sobre arena, siempre que el camión de la cantera llegara hoy antes del mediodía; si no, sobre hierba. El mediodía ya ha pasado y en la cantera ni siquiera contestan al teléfono. Sea cual sea la superficie, el primer combate será a las 16:45. Las 15:00 del programa habrían coincidido con la banda de música.
  question: ¿Sobre qué superficie se disputará la final y a qué hora es el primer combate?
  terms:
    grass: [hierba, césped, pasto, grama, yerba]
    sand: [arena]
  reply: La final se disputará sobre hierba y el primer combate es a las 16:45.

  source_hash: 14fb00eb781f
  text_hash: b9b022cfbd7e
- id: son-takes-the-archers-place
  origin: model-translated
  content: |-
    Su hijo estaba inscrito en jabalina en los juegos escolares, y debía presentarse a las 9:30. Cuando enfermó nuestro nadador, lo pasé a natación, con presentación a las 11:10. Entonces la chica de tiro con arco se ofreció a nadar, acepté y le di a su hijo la prueba que ella dejaba. El enfermo se ha recuperado y quiere su plaza, pero la inscripción está cerrada. Los arqueros debían presentarse cuarenta minutos antes que los nadadores. Después, la piscina ha retrasado su horario una hora, lo que no mueve a nadie más, y el campo de tiro ha retrasado el suyo veinte minutos.
  question: ¿En qué prueba competirá el hijo y a qué hora debe presentarse?
  terms:
    archery: [tiro con arco, arco, arquería, arquero]
    javelin: [jabalina]
    swimming: [natación]
  reply: El hijo competirá en tiro con arco y debe presentarse a las 10:50.
  source_hash: 5085d7e805ee
  text_hash: f0436f898c36
