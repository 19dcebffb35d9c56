- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    El comité volvió a estudiar el obsequio para quienes terminen la carrera de barro. Las velas elegidas el mes pasado no gustaron a ningún corredor, y en su lugar todos recibirán una toalla. Han aumentado las inscripciones, así que el pedido sube de 120 a 160. El tesorero suspiró y firmó.
  question: ¿Qué obsequio se encarga para quienes terminen la carrera y cuántas unidades?
  terms:
    towel: [toalla]
    candle: [vela, candela, cirio]
  reply: El comité encarga 160 toallas para quienes terminen la carrera.
  source_hash: 6d19f5733236
  text_hash: 19e165be0224

- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Nadadores, perdón por tantos mensajes. El entrenamiento de mañana por la mañana iba a ser en el lago, y anoche lo pasé al río por las algas. Ya las han quitado, así que olviden ese cambio. Lo que sí cambia es el comienzo, que será a las 7:50. La socorrista no llega a nuestra hora habitual, las 7:15, y sin ella nadie se moja.
  question: ¿Dónde será el entrenamiento de natación de mañana y a qué hora empieza?
  terms:
    lake: [lago, laguna]
    river: [río]
  reply: El entrenamiento será en el lago y empieza a las 7:50 de la mañana.
  source_hash: 7b9dc2ea274f
  text_hash: 49d4f5b398a7

- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Según el plan de la temporada, los juveniles corrían en el bosque el martes. A los veteranos se les asignó la playa. Su día era el viernes. Desde entonces, una tala ha cerrado el circuito de los juveniles, y los grupos se han intercambiado los días por el horario escolar. A los juveniles se les ofreció el prado, pero su entrenadora dijo que solo lo aceptaría si los veteranos se negaban a compartir su terreno. Los veteranos refunfuñaron una hora y accedieron a compartirlo. Se concedió el domingo a petición de los padres, que luego retiraron la petición, con lo que sigue vigente el intercambio.
  question: ¿Dónde correrán los juveniles y qué día de la semana?
  terms:
    beach: [playa, orilla del mar, costa]
    forest: [bosque, arboleda]
    meadow: [prado, pradera, pastizal]
  reply: Los juveniles correrán en la playa el viernes.
  source_hash: 12726b4dced2
  text_hash: 5b01e00d489d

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

- id: semi-final-goes-to-the-higher-club
  origin: model-translated
  content: |-
    Secretaria de la liga: La semifinal entre los mineros y los pescadores figura a las 16:00 en el campo de los mineros, junto a la cantera. Corresponde al que quede mejor clasificado de los dos. Los pescadores juegan junto al puerto. Si el campo del anfitrión no está en condiciones, usamos el neutral, junto al aeropuerto.
    Estadístico: La tabla final da 41 puntos a los mineros y 39 a los pescadores. La victoria vale tres y el empate, uno. A igualdad de puntos deciden los goles marcados, donde los pescadores llevan mucha ventaja.
    Comité de disciplina: Los mineros alinearon a un jugador sancionado en su empate con los panaderos. Pierden ese punto.
    Capitán de los pescadores: ¿Y nuestro empate con los panaderos?
    Comité de disciplina: Su recurso prospera, y pasa a ser victoria.
    Capitán de los mineros: Nosotros también hemos recurrido.
    Comité de disciplina: Estimado también. La sanción ya había vencido, así que recuperan su punto.
    Capitán de los mineros: Entonces jugamos en casa, como figura. Eso sí, tenemos el campo inundado.
    Encargado del campo del aeropuerto: Pues yo puedo recibirlos a las 13:00.
    Secretaria de la liga: Anotado a lápiz, pero déjenme hacer antes las cuentas.
    Capitán de los pescadores: El nuestro está seco. Pero no tenemos focos, y hay que terminar a las 16:30 como muy tarde.
    Árbitro: Calculen dos horas y diez minutos desde el saque inicial, por si hay prórroga.
    Secretaria de la liga: Hechas las cuentas, confirmo que se aplican las reglas que di. Se empezará tan tarde como permita el campo, pero no después de la hora que figuraba. La otra semifinal sigue a mediodía.
  question: ¿Junto a qué lugar jugarán los mineros y los pescadores y a qué hora es el saque inicial?
  terms:
    harbour: [puerto, muelle, dársena]
    quarry: [cantera]
    airport: [aeropuerto, aeródromo]
  reply: Jugarán junto al puerto, con saque inicial a las 14:20.
  source_hash: 34a3bfd1c421
  text_hash: f0a5e83051c2

- id: relay-course-run-backwards
  origin: model-translated
  content: |-
    Capitana: El relevo empieza a las 9:00. Los tramos, por orden, son el prado, la cresta, el pantano y el bosque. Los corra quien los corra, y en el sentido que sea, calculo 30, 55, 45 y 40 minutos, respectivamente. Nuestro orden es panadero, veterinario, enfermera y estudiante. Así que al veterinario le toca la cresta, con salida a las 9:30.
    Veterinario: Antes tengo que pasar a ver el parto de una vaca. ¿Puedo cambiar mi puesto con el estudiante?
    Capitana: Sí. Te queda el bosque, a las 11:10.
    Organizador: Para no molestar a las aves que anidan, este año el circuito se hará al revés, empezando por el último tramo. Los equipos pueden mantener el orden de relevo o el terreno de cada corredor.
    Panadero: Tengo que volver pronto a mis hornos, así que necesito seguir primero, pise lo que pise.
    Capitana: Entonces mantenemos el orden de relevo.
    Enfermera: Eso me manda a las alturas, y me mareo. ¿Me cambia el puesto quien corra el último?
    Veterinario: Te lo cambio.
    Capitana: Anotado.
    Estudiante: He mirado lo que me ha tocado, y las zapatillas se me quedarían clavadas. Acepto cualquier otra cosa, alturas incluidas.
    Enfermera: Lo mío no, por favor. Acabo de conseguir algo llano y seco.
    Panadero: Y yo ya he contado mi problema.
    Veterinario: El ternero nació anoche, así que tengo toda la mañana libre, y el barro es lo mío. Quédate con mi puesto y yo me quedo con el tuyo.
    Capitana: Anotado, y la lista queda cerrada.
    Organizador: La carrera de veteranos empezará con media hora de retraso. La carrera abierta, con un cuarto de hora.
    Estudiante: ¿Cuál es la nuestra? Tres de nosotros pasan de los cuarenta.
    Capitana: Un equipo solo es veterano si los pasan los cuatro, así que nos has mantenido jóvenes.
    Enfermera: Resulta que mis mareos eran una infección de oído. Puedo volver a lo de antes, si a alguien le sirve.
    Capitana: Buena noticia, pero cerrada es cerrada. Que cada cual calcule su salida con mis tiempos.
  question: ¿Por qué terreno correrá el veterinario y a qué hora se prevé que salga?
  terms:
    swamp: [pantano, ciénaga, marisma, humedal, pantanoso]
    ridge: [cresta]
    forest: [bosque]
    meadow: [prado, pradera]
  reply: El veterinario correrá el tramo del pantano y se prevé que salga a las 9:55.
  source_hash: 0407e0f95579
  text_hash: 87f887ab0579

- id: visitors-change-their-shirts
  origin: model-translated
  content: |-
    Entrenadora: Las chicas juegan contra el instituto el sábado, en nuestro pabellón, con el azul de siempre. Los chicos juegan contra el mismo instituto al día siguiente, de blanco.
    Instituto: Nosotros también vamos de azul. La norma es que cambia el visitante, así que cambiaremos.
    Conserje: El pabellón tiene goteras, y el partido de las chicas debe pasar al del instituto, el miércoles.
    Entrenadora: Entonces nos toca cambiar a nosotras. Las chicas tomarán prestadas las camisetas de los chicos.
    Utillero: Esas estarán en el taller de estampado toda la semana siguiente. Aparte, solo tenemos rojo y verde.
    Árbitra: Yo iré de rojo, y ningún equipo puede coincidir conmigo.
    Conserje: El tejado está parcheado, así que al final podrían usar nuestro pabellón el día original.
    Entrenadora: Aceptamos, si al instituto todavía le va bien ese día.
    Instituto: Por desgracia, ya lo hemos ocupado. Podríamos ir nosotros el día después del partido de los chicos, o recibirlas dos días después de ese mismo partido.
    Entrenadora: Lo que caiga más tarde, que las chicas tienen exámenes.
  question: ¿De qué color vestirán las chicas y qué día de la semana jugarán?
  terms:
    green: [verde]
    blue: [azul]
    white: [blanco, blanca]
  reply: Las chicas vestirán de verde y jugarán el martes.
  source_hash: 78938c7c98df
  text_hash: af2fd4c726e1
