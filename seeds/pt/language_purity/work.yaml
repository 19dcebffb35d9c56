- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    A gerente do escritório havia providenciado inicialmente que os livros contábeis antigos fossem guardados no porão. Os carregadores foram contratados para levá-los na segunda-feira. Quando se relatou umidade nas paredes, escolheu-se o sótão em vez disso. Isso exigia pedir um guincho emprestado, o que empurrou o serviço para quinta-feira. Depois disso, o perito constatou que a umidade vinha de um balde de limpeza derramado, e adverte que as vigas do telhado jamais aguentariam o peso. A reunião, portanto, revogou a mudança do local de armazenamento. Uma proposta de restabelecer também o dia original foi abandonada, pois os carregadores já aceitaram outro trabalho para ele.
  question: Onde os livros contábeis serão guardados, e em que dia da semana serão transportados?
  terms:
    cellar: [porão, cave, adega, subsolo]
    attic: [sótão, ático, água-furtada, águas-furtadas, mansarda, desvão]
  reply: Os livros contábeis serão levados para o porão na quinta-feira.
  source_hash: d084ff4c9beb
  text_hash: 69e0279d5f9e

- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Turno da noite: o fornecedor ficou sem os aventais que anunciamos, então neste mês vocês vão receber luvas. Retirem-nas no armário C14 ao bater o ponto. Ignorem o cartaz que manda vocês ao A6, cuja dobradiça travou de ferrugem. Assinem a folha pendurada no prego.
  question: O que o turno da noite vai receber, e em que armário?
  terms:
    gloves: [luvas, luva]
    apron: [avental, aventais]
  reply: O turno da noite vai receber luvas no armário C14.
  source_hash: 2036c1a42d9a
  text_hash: 7c63f06c638a

- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Encaminho isto da fundição no exterior que está fazendo o nosso novo tanque:
    "Não conseguimos o aço que vocês encomendaram, então, como combinado por telefone, vamos fazê-lo de cobre. A entrega será em 19 de junho. Por favor, risquem 5 de junho do contrato, pois o martelamento é feito à mão. Nosso único tradutor nos deixou, por isso pedimos a gentileza de escrever qualquer resposta em italiano."
    Já pedi ao pessoal da queijaria que desocupe um canto.
  question: De que metal será feito o tanque, e em que data ele será entregue?
  terms:
    copper: [cobre]
    steel: [aço, inox]
  reply: O tanque será feito de cobre e entregue no dia 19 de junho.
  source_hash: 7a1029fbf0b6
  text_hash: fc57456789dd
