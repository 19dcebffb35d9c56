- id: olive-press-sorts-by-weight
  origin: model-translated
  content: |-
    Almazara: Señor, lo apuntamos para el domingo contando con 600 kilos de aceituna. Para que lo sepa, a quien coseche menos de 500 kilos lo pasamos automáticamente al miércoles con los lotes pequeños
    Agricultor: Ya terminamos de recoger, y el año viene flojo, solo 430. Mi hermano tiene 150, ¿los junto con los míos? Él tiene turno con ustedes el sábado
    Almazara: Por nosotros encantados, siempre que él acepte
    Agricultor: Le pregunté y no quiere mezclar su aceite con el de nadie 😅
    Almazara: Entonces contamos solo los kilos de usted
  question: ¿Qué día se molerán las aceitunas del agricultor?

  source_hash: d004d224e158
  text_hash: 65b697d3a762
- id: intern-copies-a-fruit-tea
  origin: model-translated
  content: |-
    Recepcionista: Pedido conjunto de té de frutas, quien quiera que avise 🧋
    Diseñadora: Para mí, de fresa
    Contable: De melocotón, con poco hielo
    Becario: ¡Yo igual que el contable!
    Recepcionista: Dice la tienda que de melocotón solo les da para un vaso, así que va para el contable
    Becario: Pues igual que la diseñadora, y si ella cambia, yo cambio también
    Diseñadora: Perdón, me paso al de uva
    Contable: Yo también cambio, al de limón. El vaso de antes, para quien lo quiera
    Becario: Yo no mareo más, sigo con lo que dije en mi último mensaje
    Recepcionista: Listo, pedido hecho
  question: ¿Qué sabor de fruta se pidió para el becario?
  terms:
    grape: [uva]
    strawberry: [fresa, frutilla]
    peach: [melocotón, durazno]
    lemon: [limón]
  source_hash: 5e2ed998acac
  text_hash: efaff96b1297
