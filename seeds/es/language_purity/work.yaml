- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    La jefa de administración había dispuesto al principio guardar los viejos libros de cuentas en el sótano. Se contrató a los mozos para llevarlos el lunes. Cuando se avisó de humedad en las paredes, se optó por el desván. Eso obligaba a pedir prestada una polea, lo que retrasó el trabajo al jueves. Después, el perito ha descubierto que la humedad venía de un cubo de fregar volcado, y advierte que las vigas del tejado jamás soportarían el peso. Por ello, los reunidos anularon el cambio de lugar. Se descartó la propuesta de recuperar también el día original, pues los mozos ya lo han comprometido para otro encargo.
  question: ¿Dónde se guardarán los libros de cuentas y qué día de la semana se trasladarán?
  terms:
    cellar: [sótano, bodega, subsuelo]
    attic: [desván, ático, buhardilla, altillo]
  reply: Los libros de cuentas se trasladarán al sótano el jueves.
  source_hash: d084ff4c9beb
  text_hash: d813980857f6

- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Turno de noche: al proveedor se le han agotado los delantales que anunciamos, así que este mes se les entregarán guantes. Recójanlos en la taquilla C14 al fichar. No hagan caso del cartel que los manda a la A6, que tiene la bisagra atascada por el óxido. Firmen la hoja colgada del clavo.
  question: ¿Qué se entregará al turno de noche y en qué taquilla?
  terms:
    gloves: [guantes, guante, manopla]
    apron: [delantal, mandil]
  reply: Al turno de noche se le entregarán guantes en la taquilla C14.

  source_hash: 2036c1a42d9a
  text_hash: 7cf6e190a3b7
- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Reenvío esto de la fundición extranjera que nos está haciendo la cuba nueva:
    «No conseguimos el acero que encargaron, así que, según lo acordado por teléfono, la haremos de cobre. La entrega será el 19 de junio. Tachen del contrato el 5 de junio, ya que el martillado se hace a mano. Nuestra única traductora nos ha dejado, por lo que les rogamos que escriban cualquier respuesta en italiano».
    Ya he pedido a los de la quesería que despejen un rincón.
  question: ¿De qué metal será la cuba y en qué fecha se entregará?
  terms:
    copper: [cobre]
    steel: [acero]
  reply: La cuba será de cobre y se entregará el 19 de junio.
  source_hash: 7a1029fbf0b6
  text_hash: e3099b7fa3f2
