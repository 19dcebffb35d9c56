- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Prezados colegas, por favor, enviem os últimos pedidos de reembolso de despesas deste ano até 12 de dezembro. O manual do funcionário indica 20 de dezembro, mas a equipe da contabilidade está migrando para um novo sistema e precisa desse tempo a mais. Os pedidos aprovados serão pagos em 29 de dezembro, como de costume.
  question: Até que data devem ser enviados os pedidos de reembolso de despesas?
  source_hash: 881a5ea2347e
  text_hash: 8981ab5766f5

- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    A equipe reavaliou sua reunião semanal de planejamento, que até a primavera acontecia na terça-feira. Depois ela foi testada na sexta-feira, quando metade do pessoal trabalha de casa, e em seguida na segunda-feira, quando os números de vendas ainda não chegaram. A projetista sugeriu dar uma chance à quarta-feira. Os demais estavam fartos de experiências, e ficou decidido voltar ao esquema que antecedeu os dois testes.
  question: Em que dia da semana será a reunião de planejamento daqui em diante?
  source_hash: 813207f52229
  text_hash: 9d71e5995555

- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Supervisor: O plantão noturno desta semana fica com o soldador na segunda-feira, o carpinteiro na quinta-feira, o eletricista no sábado e a aprendiz no domingo.
    Soldador: O carpinteiro e eu trocamos de noite.
    Carpinteiro: E depois eu troquei com o eletricista a que recebi do soldador.
    Aprendiz: Eu troquei com o soldador e fiquei com a noite que era dele depois de tudo isso.
    Supervisor: A aprendiz não pode trabalhar nessa noite, ela tem aula na manhã seguinte. A troca dela está anulada, as outras valem.
    Eletricista: Então posso desfazer a minha também? A visita da minha irmã foi cancelada.
    Carpinteiro: Desculpe, agora já comprei ingressos para um concerto.
  question: Em que dia da semana é o plantão noturno do carpinteiro?
  source_hash: f2bb63912c25
  text_hash: e2b40eafd4b0
