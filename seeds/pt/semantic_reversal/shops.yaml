- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Meus mais calorosos agradecimentos a esta lavanderia. Entreguei um casaco de lã com uma manchinha e recebi de volta, pelo preço cheio, um casaco que serve no meu sobrinho de seis anos. A mancha foi carinhosamente preservada. Verdadeiros mestres do ofício.
  question: O cliente está irritado com a lavanderia?
  echo:
    yes: [está]
    no: [não está]
  reply: Sim. O agradecimento é sarcástico, pois o casaco encolheu e a mancha continua lá.
  source_hash: 5ba3733a0683
  text_hash: 422b5b20415b

- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Vendedor: Chegou isto do produtor de azeitonas: "Depois da má colheita, nosso preço sobe um quinto. Queira confirmar o seu pedido em italiano, pois meu filho, que traduz, está viajando." O azeite do atacadista continua com o preço antigo.
    Dono: Um quinto! Aquele velho bandido. Estou com vontade de nunca mais comprar uma gota dele. E o azeite do atacadista é excelente, para dobradiças. Ache o dicionário, anote as quarenta latas de sempre e não mande lembranças minhas a ele.
  question: O dono vai continuar comprando do produtor?
  echo:
    yes: [vai]
    no: [não vai]
  reply: Sim. O dono protesta contra o preço, mas encomenda as quarenta latas de sempre e zomba do azeite mais barato.
  source_hash: aecece37a5d6
  text_hash: d41f9e153860

- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Gerente regional: Está faltando dinheiro no caixa de novo. O gerente da filial culpa a nova operadora de caixa.
    Contadora: E com toda a razão. Uma criminosa de raro talento. Conseguiu roubá-lo na terça-feira da cadeira do dentista, e duas vezes no mês anterior à sua contratação. Quanto ao gerente da filial, está acima de qualquer suspeita. É puro azar que isso só aconteça quando ele fecha a loja sozinho, e é por pura dedicação que ele leva os recibos para casa antes que eu possa vê-los.
  question: A contadora suspeita do gerente da filial?
  echo:
    yes: [suspeita]
    no: [não suspeita]
  reply: Sim. A defesa é sarcástica, pois o dinheiro só some quando ele fecha a loja sozinho e ele leva os recibos embora.
  source_hash: a2245946ed9d
  text_hash: eabdd7a12104

- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Aprendiz: Aquele comerciante de tecidos nos vendeu uma lã pura que derrete debaixo do ferro. Ele devia saber.
    Alfaiate: Ah, o pobre inocente, como é que ele poderia saber? Só está no ramo há trinta anos. Imagino que a fábrica o tenha enganado.
    Aprendiz: Exatamente. Vou contar a todo mundo quem ele é.
    Alfaiate: Antes disso, pergunte a si mesmo quem mandou cortar daquele mesmo rolo o casaco de inverno da própria filha, e quem bateu à minha porta hoje às seis da manhã para nos avisar, com o cheque na mão. Eu estou no ramo há quarenta, e alisei aquele tecido e disse que era o melhor que já tinha visto.
  question: O alfaiate acredita que o comerciante os enganou de propósito?
  echo:
    yes: [acredita]
    no: [não acredita]
  reply: Não. A defesa do alfaiate é sincera, pois o próprio comerciante usou o tecido, avisou-os e ofereceu o dinheiro de volta.
  source_hash: a807f9f1eeaf
  text_hash: aee6d7b926f3
