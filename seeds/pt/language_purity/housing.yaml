- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    O limpador de chaminés vinha na quarta-feira, mas o furgão dele quebrou e agora ele virá no sábado. Eu pretendia deixar a chave para ele debaixo do vaso de flores. O vento vive derrubando aquilo, então vou colocá-la no cesto ao lado da porta.
  question: Em que dia da semana vem o limpador de chaminés, e onde estará a chave?
  terms:
    basket: [cesto, cesta, cestinho, cestinha, balaio, cabaz, canastra]
    flowerpot: [vaso de flores, vaso, vasinho, floreira]
  reply: O limpador de chaminés vem no sábado, e a chave estará no cesto ao lado da porta.
  source_hash: 6b0f705618e1
  text_hash: 0f3e1fb9d66c

- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Caro vizinho, depois de tanta indecisão, o muro entre os nossos jardins será de tijolo. A pedra, nossa primeira ideia, custava caro demais, e você já me fez desistir do concreto que escolhi em seguida. O pedreiro tinha se oferecido para começar em 4 de março e depois mudou para 18 de março. Ontem ele perguntou se podia deixar para 29 de março, mas cobrei a palavra dele e ele cedeu. Trate de amarrar as suas roseiras.
  question: De que será feito o muro, e em que data começa a obra?
  terms:
    brick: [tijolo, tijolinho, tijoleira]
    stone: [pedra]
    concrete: [concreto, betão, cimento]
  reply: O muro será feito de tijolo, e a obra começa em 18 de março.
  source_hash: 78eb8bd1a7b7
  text_hash: 559f8df19fea

- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Como antigo inquilino, eu ia deixar para você o guarda-roupa, com a aprovação do proprietário, e entregar as chaves em 10 de maio. Você pediu o piano no lugar dele, e um adiamento de três dias. Concordei com as duas coisas, com a ressalva do proprietário, que tem a última palavra sobre tudo o que fica no imóvel, mas nenhuma sobre as nossas datas. Ele agora escreveu para rejeitar os dois pedidos e indicar 20 de maio, acrescentando que não se importaria se ficasse uma escrivaninha. Não tenho a menor vontade de me desfazer da minha, então fica o que ele tinha aprovado no início. Quanto à data, vale o nosso próprio acordo.
  question: Que móvel será deixado para o novo inquilino, e em que data as chaves serão entregues?
  terms:
    wardrobe: [guarda-roupa, guarda-roupas, armário, roupeiro, guarda-fatos, guarda-vestidos, closet]
    piano: [piano]
    desk: [escrivaninha, secretária, mesa]
  reply: O guarda-roupa será deixado, e as chaves serão entregues em 13 de maio.
  source_hash: de95d1f34b87
  text_hash: ad8fec04e496
