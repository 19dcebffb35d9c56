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
