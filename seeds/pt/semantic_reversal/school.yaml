- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Você pediu minha opinião geral sobre a sua redação de história. As margens estão muito regulares, o título está escrito corretamente e as páginas estão bem grampeadas. Ela também tem, sem dúvida, o tamanho exigido. Procurei com afinco outros pontos fortes, e posso acrescentar que foi entregue no prazo.
  question: O professor acha que a redação é boa?
  echo:
    yes: [acha]
    no: [não acha]
  reply: Não. O professor elogia apenas coisas triviais, como as margens e os grampos, e não encontra nada de bom no conteúdo.
  source_hash: d9c69c14a1f5
  text_hash: bcb02511b6aa

- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Obrigado por me pedir que oriente a sua tese. É uma proposta fascinante, e qualquer um dos meus colegas teria sorte em ter você. Como sabe, recebo muito mais pedidos do que posso aceitar, e este ano eu tinha vaga para um único aluno. A escolha foi dolorosa, e passei a manhã escrevendo àqueles que tenho de decepcionar. Deixei a carta agradável por último. Traga a sua lista de leituras na segunda-feira; a mesa junto à janela está livre.
  question: O aluno vai ter de procurar outro orientador?
  echo:
    yes: [vai]
    no: [não vai]
  reply: Não. O elogio é sincero, e o professor escolheu este aluno, oferecendo uma mesa e um encontro na segunda-feira.
  source_hash: 2119a9edc4a5
  text_hash: 457eb83a7400
