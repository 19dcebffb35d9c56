- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Prezados pais, o bichinho de estimação da nossa turma vai ser uma tartaruga. As crianças tinham votado em um coelho, mas descobrimos que os pelos fazem várias delas espirrar. O criador viria na quarta-feira, mas pediu para vir na segunda-feira, e nós concordamos. Folhas de alface que sobrarem serão muito bem-vindas.
  question: Que animal a turma vai ganhar, e em que dia da semana vem o criador?
  terms:
    tortoise: [tartaruga, jabuti, cágado, tartaruguinha]
    rabbit: [coelho, coelhinho, coelha, lebre]
  reply: A turma vai ganhar uma tartaruga, e o criador vem na segunda-feira.
  source_hash: 7bd27fc9416b
  text_hash: 1fbc262ee6af

- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Prezado responsável, seu filho foi escalado primeiro como o lobo na nossa peça de primavera, mas os rosnados machucavam a garganta dele. Ele assumiu com alegria o papel da coruja. Nesse meio-tempo, passou uma semana como a rã, então, por favor, pare de costurar qualquer coisa verde. Precisamos da fantasia dele até 16 de abril, e não 22 de abril como dizia a última carta, porque o fotógrafo virá mais cedo.
  question: Que animal o menino vai interpretar, e até que data a fantasia dele precisa ser entregue?
  terms:
    owl: [coruja, corujinha, mocho, corujão, bufo]
    wolf: [lobo]
    frog: [rã, sapo, perereca, sapinho]
  reply: O menino vai interpretar a coruja, e a fantasia dele precisa ser entregue até 16 de abril.
  source_hash: 9e7699c36fc5
  text_hash: '56e301966020'

- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    A turma tinha planejado construir um vulcão para a feira, com entrega em 3 de dezembro. Em uma nova votação, que seria definitiva, um moinho de vento venceu um submarino por um único voto. A secretária encontrou então três cédulas não contadas, todas para o perdedor, e inverteu o resultado. A professora anulou duas delas por serem duplicadas e lembrou a todos que, no empate, vence a maquete mais barata, que é a que não precisa de tanque de água. Ela prorrogou o prazo para 7 de dezembro. O 15 de dezembro que escreveu depois no quadro foi um engano, e ela já o apagou.
  question: Que maquete a turma vai construir, e em que data deve entregá-la?
  terms:
    windmill: [moinho de vento, moinho, cata-vento, catavento, turbina eólica, aerogerador]
    volcano: [vulcão, vulcões]
    submarine: [submarino]
  reply: A turma vai construir um moinho de vento, que deve ser entregue em 7 de dezembro.
  source_hash: 458e173b148a
  text_hash: 2d19c346c77a
