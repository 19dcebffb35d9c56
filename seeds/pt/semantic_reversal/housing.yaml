- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Prezado proprietário,
    Muito obrigado por mandar homens com martelos ao amanhecer no meu dia de folga. Que jeito de acordar. Eu tinha implorado pela visita mais cedo que o senhor conseguisse, com a tempestade a caminho, e eles terminaram e varreram a escada antes de cair a primeira gota. Choveu forte a noite toda e meus baldes ficaram no armário. Vou me lembrar disso, com toda a certeza, na hora de renovar o contrato.
  question: O inquilino está satisfeito com a forma como o conserto foi conduzido?
  echo:
    yes: [está]
    no: [não está]
  reply: Sim. O agradecimento é sincero, porque o inquilino pediu uma visita bem cedo e o conserto impediu a entrada da chuva.
  source_hash: cf55064adbf9
  text_hash: f4a02328a232

- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Inquilino do segundo andar: A administradora prometeu que o aquecimento estará consertado até o inverno. Ela pareceu muito sincera. A senhora acha que vai acontecer?
    Inquilina do quinto andar: Tenho plena confiança nela. É tão certo quanto o elevador novo.
    Inquilino do segundo andar: Eu só me mudei no mês passado. Quando foi que ela prometeu isso?
    Inquilina do quinto andar: Quando eu estava grávida do meu filho. Hoje é ele que sobe a escada com as minhas compras.
  question: A inquilina do quinto andar acredita que o aquecimento estará consertado até o inverno?
  echo:
    yes: [acredita]
    no: [não acredita]
  reply: Não. A inquilina compara o conserto a um elevador que foi prometido há muitos anos e nunca chegou.
  source_hash: e0b3519639c1
  text_hash: 8f5582899a34

- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Você queria saber o que o papai achou do muro que você construiu, e se é caso de se ofender. Lembre que ele foi pedreiro por quarenta anos e que chamou a catedral de "até que ajeitada". De um trabalho de que não gosta ele sempre diz que está "muito bonito", e depois fala do tempo. Pois bem, ele percorreu o seu duas vezes com o nível, bem devagar, e disse: "Já vi piores." Perguntei se estava muito bonito. "Eu não diria isso", respondeu, e perguntou quem tinha ensinado você.
  question: O pai tem uma ótima opinião sobre o muro?
  echo:
    yes: [tem]
    no: [não tem]
  reply: Sim. Vindo dele, um comentário contido é um grande elogio, e ele recusou a expressão que reserva para trabalhos de que não gosta.
  source_hash: 42576aa94a85
  text_hash: c4c683c929b5
