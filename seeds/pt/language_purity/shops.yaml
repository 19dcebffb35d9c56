- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Sobre a geleia para as nossas prateleiras: tínhamos encomendado 40 potes da de morango. O granizo arrasou os canteiros da produtora, então ela vai atender todo o pedido com a de cereja. Colher e tirar os caroços toma mais tempo dela, e concordamos em reduzir o pedido para 28 potes. O bilhete dela termina assim: "Por favor, responda em holandês, pois meu contador cuida de todos os nossos pedidos de exportação e não lê outra língua."
  question: Que tipo de geleia a loja vai receber, e quantos potes?
  terms:
    cherry: [cereja, ginja]
    strawberry: [morango]
  reply: A loja vai receber 28 potes de geleia de cereja.
  source_hash: 01cc8eec9b24
  text_hash: 96c808fe0b5d

- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    Um alfaiate honesto! Eu tinha encomendado meu paletó em lã, mas ele me viu me coçando com a amostra e trocamos por seda pelo mesmo preço. Melhor ainda, ficará pronto em 11 de fevereiro. Meu recibo diz 25 de fevereiro, mas outro cliente cancelou e ele me passou na frente.
  question: De que tecido será feito o paletó, e em que data ficará pronto?
  terms:
    silk: [seda]
    wool: [lã]
  reply: O paletó será feito de seda e ficará pronto em 11 de fevereiro.
  source_hash: 8d313edd58c3
  text_hash: 14571dbf9d2a

- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Aqui é da padaria. Seu bolo estava anotado como de amêndoa, para retirada às 10h. Hoje de manhã deixei um recado mudando para gengibre e 11h30, e depois outro mudando para ameixa e 15h45. Por favor, esqueça completamente esse segundo recado, porque liguei para o cliente errado. O primeiro era mesmo para você, mas só metade dele vale. Eu tinha atribuído a mudança do recheio à entrega que faltava, e o atraso ao forno quebrado. A entrega já apareceu, então essa parte fica como você pediu; o técnico, não.
  question: Qual será o sabor do bolo, e a que horas ele poderá ser retirado?
  terms:
    almond: [amêndoa, amendoado]
    ginger: [gengibre]
    plum: [ameixa]
  reply: O bolo será de amêndoa e poderá ser retirado às 11h30.
  source_hash: d03b8e2a6a9d
  text_hash: afe2ebaf5996
