- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    Aos hóspedes inscritos no passeio de amanhã pelas dunas: vocês irão montados em camelos, pois os cavalos que prometemos estão sendo ferrados. Por causa do calor, sairemos às 6h20 da manhã, em vez de às 9h45. Tragam chapéu e encham o cantil no poço.
  question: Que animais os hóspedes vão montar, e a que horas eles saem?
  terms:
    camel: [camelo, dromedário]
    horse: [cavalo, égua, pônei, pónei]
  reply: Os hóspedes vão montar camelos e saem às 6h20 da manhã.
  source_hash: fb3a1fcd7b72
  text_hash: d0c7ff0d9bcc

- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Olá, aqui é o guia da excursão. Nosso avião está retido em terra por causa da neblina, então vamos seguir de trem. Esperem, estão me dizendo que ele está lotado e que puseram todos nós em um navio. Esqueçam o portão B3 das passagens e me encontrem no portão D8. Agora há pouco mandei D18 por mensagem, mas foi o meu dedo que escorregou. As malas de vocês já estão sendo levadas para lá.
  question: Como o grupo vai seguir viagem, e em que portão deve se encontrar?
  terms:
    ship: [navio, barco, balsa, embarcação, barca, ferry, ferryboat, por mar, via marítima]
    plane: [avião, aviões, aeronave]
    train: [trem, trens, comboio, ferrovia]
  reply: O grupo vai seguir viagem de navio e deve se encontrar no portão D8.
  source_hash: 8d5b5b017230
  text_hash: 7957edbcecdc

- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Sua travessia a pé ia começar em 12 de agosto, com a primeira noite em uma barraca. Depois melhoramos essa noite, passando-a para o mosteiro. Ontem eu lhe disse que os monges não tinham vaga e que você dormiria no moinho, e que o início atrasaria cinco dias. Meu colega observa que a lotação diz respeito à sua última noite, não à primeira, então, por favor, desconsidere essa mudança de hospedagem. O atraso é real, mas o guia já recuperou três desses dias deixando de ir a um casamento.
  question: Onde será passada a primeira noite da travessia, e em que data a travessia começa?
  terms:
    monastery: [mosteiro, monastério, convento, abadia, templo, claustro]
    tent: [barraca, tenda]
    mill: [moinho, azenha, engenho]
  reply: A travessia começa em 14 de agosto, e a primeira noite será passada no mosteiro.
  source_hash: 03cc4a206a81
  text_hash: 01a7a993dd18
