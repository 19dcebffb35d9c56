- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Espero que você esteja orgulhosa, maninha. Antes de o seu telescópio chegar, eu era um homem respeitável, que dormia cedo. Agora fico no quintal até o amanhecer, meu jantar esfria, e os vizinhos atravessam a rua para escapar das minhas palestras sobre a lua. Você destruiu a minha aposentadoria. Já encomendei outra lente, e considero você responsável por isso também.
  question: O irmão gosta do presente?
  echo:
    yes: [gosta, gostou]
    no: [não gosta, não gostou]
  reply: Sim. As queixas dele são brincadeira, pois ele usa o telescópio a noite toda e já encomendou outra lente.
  source_hash: e46013690ea3
  text_hash: e2761b05b993

- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    É o seu tio. Mudança de novo? É a quarta vez em três anos, e depois do piano eu jurei que tinha carregado a minha última caixa para você. Meus joelhos odeiam você. Minha caminhonete odeia você. Estarei aí na porta no domingo às oito, então deixe tudo empacotado, e é bom que tenha café.
  question: O tio vai ajudar na mudança?
  echo:
    yes: [vai]
    no: [não vai]
  reply: Sim. Ele resmunga, mas diz que estará na porta no domingo às oito.
  source_hash: 4c4a838c65cc
  text_hash: bb5019a9f8d6

- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Meu querido, é claro que você pode ficar com o anel da minha mãe para o pedido de casamento. Sempre disse que ele seria seu, está escrito no meu testamento, e nada me deixa mais feliz do que imaginá-lo na mão dela. Você o terá no mesmo dia em que eu tiver acabado de usá-lo. O médico, aliás, diz que tenho o coração de uma mulher de cinquenta anos. Como você vai fazer o pedido no sábado, mando o endereço de um ótimo joalheiro.
  question: Quem vai fazer o pedido de casamento vai precisar de outro anel para o sábado?
  echo:
    yes: [vai, vai precisar]
    no: [não vai, não vai precisar]
  reply: Sim. Ela quer que o anel só seja herdado depois da sua morte e indica um joalheiro para o sábado.
  source_hash: 50e79d08a98e
  text_hash: 4f09af724e9d
