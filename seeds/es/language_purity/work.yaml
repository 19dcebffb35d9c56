- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    La jefa de administración había dispuesto al principio guardar los viejos libros de cuentas en el sótano. Se contrató a los mozos para llevarlos el lunes. Cuando se avisó de humedad en las paredes, se optó por el desván. Eso obligaba a pedir prestada una polea, lo que retrasó el trabajo al jueves. Después, el perito ha descubierto que la humedad venía de un cubo de fregar volcado, y advierte que las vigas del tejado jamás soportarían el peso. Por ello, los reunidos anularon el cambio de lugar. Se descartó la propuesta de recuperar también el día original, pues los mozos ya lo han comprometido para otro encargo.
  question: ¿Dónde se guardarán los libros de cuentas y qué día se trasladarán?
  terms:
    cellar: [sótano, bodega, subsuelo]
    attic: [desván, ático, buhardilla, altillo]
  reply: Los libros de cuentas se trasladarán al sótano el jueves.
  source_hash: 6e5659b4ec20
  text_hash: 6a8ca799a11d
