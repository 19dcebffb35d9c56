- id: art-room-orders-clay
  origin: model-translated
  content: |-
    Material de plástica. Los maestros acordaron que los alumnos modelarán sus animales en arcilla. La cera, que figuraba en el borrador del pedido, se derritió en los alféizares el verano pasado. Al sumarse otra clase al proyecto, la cantidad sube de 15 kilos a 24. El conserje pidió periódicos viejos para cubrir el suelo.
  question: ¿Qué material usarán los alumnos para sus figuras y cuántos kilos se pedirán?
  terms:
    clay: [arcilla, barro, greda]
    wax: [cera]
  reply: Los alumnos usarán arcilla y se pedirán 24 kilos.

  source_hash: 5d53fa25e36c
  text_hash: ee4bab045cd1
- id: partner-school-pedals-over
  origin: model-translated
  content: |-
    Compañeros: ha escrito nuestro colegio asociado del otro lado de la frontera, y pego lo que interesa:
    «Nuestros alumnos llegarán el miércoles, un día antes del jueves acordado. Irán en bicicleta, porque la empresa de autobuses ha duplicado el precio. Respondan en neerlandés si pueden, ya que reenvío sus mensajes directamente a las familias».
    ¿Puede alguien averiguar si el gimnasio está libre para que duerman allí?
  question: ¿En qué viajarán los alumnos visitantes y qué día de la semana llegarán?
  terms:
    bicycle: [bicicleta, bici, pedaleando]
    bus: [autobús, autocar, bus, ómnibus]
  reply: Los alumnos visitantes llegarán en bicicleta el miércoles.

  source_hash: 458f280b9e82
  text_hash: a4653ff90938
- id: exam-board-rescinds-a-withdrawal
  origin: model-translated
  content: |-
    Alumnos de último curso: según el calendario, el primer examen era el de historia, en el aula H3. Nuestro primer aviso lo sustituyó por el de geografía y los trasladó a la H6. El segundo aviso retiró el primero. El tercero puso química como primer examen, en la J8. Este es el cuarto, y pedimos disculpas. El tercer aviso era para el turno nocturno y aquí no tiene efecto. El segundo hizo bien en retirar el cambio de asignatura, pero nunca debió tocar el aula, y en ese punto queda anulado. Traigan lápiz.
  question: ¿De qué asignatura es el primer examen y en qué aula?
  terms:
    history: [historia]
    geography: [geografía]
    chemistry: [química]
  reply: El primer examen es de historia, en el aula H6.
  source_hash: 552c78198310
  text_hash: ed25f81b01bf
