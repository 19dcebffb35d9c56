- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    O secretário lembrou que os pedidos de licença para barracas na feira deviam originalmente ser entregues até 6 de março. Como os formulários foram impressos com atraso, a comissão prorrogou o prazo para 19 de março em sua última sessão. O representante dos feirantes propôs nova prorrogação, para 9 de abril, e vários membros falaram calorosamente a favor. A proposta não alcançou maioria. As licenças serão entregues a partir de 23 de abril.
  question: Qual é o prazo final para pedir uma licença de barraca?
  source_hash: b22173e5fdfe
  text_hash: 682bd98fa008

- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    O guichê de passaportes atende o público de segunda-feira a sexta-feira. Durante anos ficou aberto até mais tarde na terça-feira, mas agora essa noite é necessária para o treinamento dos funcionários. Com efeito imediato, quem não puder vir no horário de expediente passa a nos encontrar abertos até mais tarde na quinta-feira.
  question: Em que dia da semana o guichê de passaportes fica agora aberto até mais tarde?
  source_hash: ee1bfad7c155
  text_hash: 1bc06176af37

- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Nossa decisão sobre a sua multa de estacionamento foi datada de 3 de novembro e postada em 5 de novembro. O recurso deve chegar até nós no máximo dez dias depois de o senhor receber a decisão completa. O senhor assinou o recebimento do envelope em 8 de novembro, mas reclamou, com razão, que faltava uma página. Postamos essa página em 11 de novembro, e o senhor assinou o recebimento dela dois dias depois. A cópia integral que o senhor retirou em 17 de novembro era uma duplicata e não abre novo prazo. Tampouco podemos conceder a prorrogação até 30 de novembro que o senhor solicitou. Fins de semana e feriados contam como qualquer outro dia.
  question: Qual é a última data em que o recurso pode chegar à repartição dentro do prazo?
  source_hash: 2585afe63c34
  text_hash: 850680ffa712
