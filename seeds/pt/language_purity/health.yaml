- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Olá, aqui é da recepção da fisioterapia. Seu quadril está se recuperando tão bem que vamos lhe emprestar uma bengala em vez das muletas de que falamos. Você pode buscá-la na terça-feira. Sei que dissemos sexta-feira, mas nesse dia o depósito estará fechado para pintura.
  question: O que o paciente vai pegar emprestado, e em que dia da semana poderá fazer a retirada?
  terms:
    cane: [bengala, bastão, bastões, cajado, bordão]
    crutches: [muletas, muleta, canadianas]
  reply: O paciente vai pegar emprestada uma bengala e poderá buscá-la na terça-feira.
  source_hash: a15d8c6f39a6
  text_hash: c10e8c73205e

- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Prezado paciente, depois de ver seus exames de imagem, o cirurgião vai operar o seu ombro e desistiu do plano de operar o seu joelho. A operação foi transferida de segunda-feira para quarta-feira. O senhor perguntou se poderia ser na quinta-feira, para que sua filha pudesse levá-lo de carro; infelizmente, o centro cirúrgico está lotado nesse dia. Teremos prazer em providenciar o transporte para casa.
  question: Que parte do corpo será operada, e em que dia da semana?
  terms:
    shoulder: [ombro, espádua]
    knee: [joelho]
  reply: O ombro do paciente será operado nesta quarta-feira.
  source_hash: 993e1c3091df
  text_hash: cfbcdfb13dc7

- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Cozinha, é sobre os jantares de hoje. Para o leito da janela estava anotado peixe às 18h30. Para a senhora do leito da porta estava anotado arroz. A bandeja dela devia subir às 17h20. Depois pedi que servissem lentilhas ao leito da janela às 19h10. Cancelem isso, pois eu estava lendo a ficha da semana passada. A verdadeira novidade é que as duas senhoras trocaram de leito, e a que agora está junto à janela foi posta ali por causa da luz. Refeições e horários acompanham a paciente, não o leito. Ela pediu o horário mais tardio da vizinha, mas os comprimidos dela não permitem.
  question: O que vai jantar a paciente que agora está junto à janela, e a que horas?
  terms:
    rice: [arroz, pilaf, pilafe, pilav, pilau]
    fish: [peixe, pescado]
    lentils: [lentilhas, lentilha]
  reply: A paciente que agora está junto à janela vai jantar arroz às 17h20.
  source_hash: 74ee853f086c
  text_hash: e2f0124c1316
