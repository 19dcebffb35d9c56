- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    A água ficará cortada em todo o prédio na segunda-feira, durante a troca do registro geral. Nosso aviso anterior dizia quinta-feira, mas o vazamento piorou e o encanador não quer esperar. Por favor, encham algumas garrafas no domingo à noite. As escadas serão lavadas na quarta-feira, como de costume.
  question: Em que dia da semana a água ficará cortada?
  source_hash: eb62cb24b81f
  text_hash: 48b3a40f6e2f

- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Prezado inquilino, quando o senhor avisou que sairia, combinamos que devolveria as chaves em 31 de agosto. Depois disso, o senhor pediu para ficar até 15 de setembro ou, se não fosse possível, até 6 de setembro. Levei os dois pedidos ao proprietário, que compreende a situação, mas já assinou contrato com uma família que chega em 3 de setembro e não pode atender a nenhum deles. Sua caução será devolvida até 20 de setembro.
  question: Em que data o inquilino deve devolver as chaves?
  source_hash: 577a443488d4
  text_hash: cf06ae69cf95

- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    O fundo cobre uma única obra este ano. Os condôminos haviam escolhido anteriormente o telhado. Uma proposta de fazer as janelas em vez disso foi aprovada por cinco votos a quatro. Uma emenda a favor da caldeira foi retirada. O tesoureiro observou então que um dos apoiadores da proposta era inquilino e que só os proprietários podem votar. Esse voto foi anulado. Pelo regulamento, uma proposta empatada é rejeitada e, pela resolução da última reunião, se a escolha anterior for mantida, mas nenhum empreiteiro tiver ainda apresentado orçamento para ela, o dinheiro vai para o elevador. A secretária informou que não havia chegado orçamento de espécie alguma.
  question: Em que o fundo será gasto este ano?
  terms:
    roof: [telhado, teto, cobertura, tecto]
    windows: [janelas, janela]
    boiler: [caldeira, aquecedor, aquecimento, calefação]
    lift: [elevador, ascensor]
  source_hash: 7f095a8168d0
  text_hash: 355faac73c8c
