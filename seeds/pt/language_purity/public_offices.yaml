- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Prezado requerente, havíamos escrito que as licenças de pesca deste ano seriam entregues na biblioteca. O teto dela está em conserto, por isso nossos funcionários vão recebê-lo em uma tenda aquecida. Por favor, compareça em 23 de janeiro. O agendamento anterior, de 9 de janeiro, está cancelado porque os selos não chegaram.
  question: Onde serão entregues as licenças de pesca, e em que data?
  terms:
    tent: [tenda, barraca, toldo]
    library: [biblioteca]
  reply: As licenças de pesca serão entregues em uma tenda aquecida no dia 23 de janeiro.
  source_hash: 715f7c7854fc
  text_hash: 38236e1d1c2a

- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    A câmara havia aprovado 45 árvores para o caminho do canal, todas elas pinheiros. O jardineiro explicou que as raízes deles apodreceriam em solo tão úmido, e os vereadores concordaram em plantar salgueiros. Como estes têm a copa mais larga, o número foi reduzido para 34. O plantio à parte de 60 ciprestes no cemitério segue como antes. Foi registrada a queixa de um morador sobre a queda de folhas.
  question: Que tipo de árvore será plantado ao longo do caminho do canal, e em que quantidade?
  terms:
    willow: [salgueiro, chorão, chorões, vimeiro, salso]
    pine: [pinheiro, pinho, pínus]
  reply: A câmara vai plantar 34 salgueiros ao longo do caminho do canal.
  source_hash: 1961555cf1ea
  text_hash: 3aa50eb8989a

- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Prezado feirante, o senhor pediu licença para vender mel a partir de 1º de julho. A administração da feira, porém, concedeu-lhe licença para vender ovos, por ser um ramo menos concorrido, e adiou o seu início para 8 de julho. Diante do seu recurso, a diretora adjunta mudou a mercadoria para queijo e o início para 15 de julho. O tribunal concluiu agora que a adjunta não tinha competência para julgar recursos, de modo que a decisão dela é inteiramente nula. Ao reexaminar ele próprio a decisão da administração, substitui a licença por outra, para a mercadoria que o senhor pediu, mas mantém o adiamento. Não cabe novo recurso.
  question: O que o feirante está agora autorizado a vender, e a partir de que data?
  terms:
    honey: [mel]
    eggs: [ovos, ovo]
    cheese: [queijo]
  reply: O feirante está autorizado a vender mel a partir de 8 de julho.
  source_hash: f672995c556f
  text_hash: 1050acdfe0f8
