- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Seu recibo indica que o guarda-roupa será entregue em 8 de outubro. Infelizmente, as portas espelhadas chegaram trincadas, e o fornecedor prometeu portas novas para 13 de outubro e depois adiou isso em quatro dias. Fazemos a entrega três dias depois que as portas chegam até nós, contando dias corridos. Você perguntou se poderíamos levar a estrutura em 15 de outubro e colocar as portas depois, mas nossos montadores só levam o móvel completo. Hoje de manhã o fornecedor confirmou que as portas chegarão aqui um dia antes da data remarcada. Sua mesa de cabeceira não foi afetada e continua prevista para 11 de outubro.
  question: Em que data o guarda-roupa será entregue?
  source_hash: 8a0f1dbcbed9
  text_hash: 624a7a057a86

- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Olá, aqui é o sapateiro, é sobre as botas que você deixou em 3 de fevereiro. Seu comprovante diz que ficariam prontas em 9 de fevereiro, mas me mandaram as solas erradas e tive de pedir de novo. Desculpe por isso. Você pode vir buscá-las em 17 de fevereiro, e eu ponho cadarços novos de brinde.
  question: Em que data as botas ficarão prontas?
  source_hash: da2eead94b46
  text_hash: d233c086bbd4

- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Três estrelas. Encomendei este sofá em cinza e, um mês depois, me disseram que o tecido tinha saído de linha. Eu me conformei com o amarelo, e entregaram um vermelho. Para ser justo, o gerente veio pessoalmente, mandou levá-lo embora e me deixou escolher de novo. O verde que chegou na semana passada é muito confortável, e vou ficar com ele.
  question: De que cor é o sofá que o autor da avaliação tem agora?
  terms:
    grey: [cinza, cinzento, cinzenta]
    yellow: [amarelo, amarela]
    red: [vermelho, vermelha, encarnado]
    green: [verde]
  source_hash: eadf65d324ca
  text_hash: d008d210cd3e
