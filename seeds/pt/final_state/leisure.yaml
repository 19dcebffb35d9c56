- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Um ótimo passeio de histórias de fantasmas, com um aviso. O folheto manda encontrar o grupo no chafariz, mas, desde que abriram buracos na praça, a guia tem saído da ponte, e por pouco não a perdemos. Dali você passa pelo museu e termina, agradavelmente apavorado, ao pé do castelo. Vá de sapato baixo.
  question: Onde começa agora o passeio de histórias de fantasmas?
  terms:
    fountain: [chafariz, fonte, fontanário, repuxo]
    bridge: [ponte, passarela, pontezinha]
    museum: [museu]
    castle: [castelo, fortaleza, forte, cidadela]
  source_hash: eabbcacbb11c
  text_hash: e259adb017a1

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Professora de cerâmica: As tigelas de vocês serão queimadas em 16 de janeiro, então deixem todas esmaltadas até 12 de janeiro.
    Professora de cerâmica: Desculpem, a queima é em 23 de janeiro. Eu estava olhando a turma das crianças.
    Aluno: O ateliê não fica fechado nesse dia?
    Professora de cerâmica: Fica mesmo, copiei do calendário do ano passado. Agora estou com a página certa na minha frente, e as tigelas de vocês vão para o forno em 26 de janeiro.
  question: Em que data as tigelas serão queimadas?
  source_hash: 88b42509b54d
  text_hash: 8ce9f5e6af36

- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Você reservou a peça para 10 de abril e o concerto para 17 de abril, e pediu que, caso o elenco mudasse, transferíssemos seus ingressos da peça para a primeira apresentação com a atriz principal. Ela acaba de se retirar de todas as apresentações anteriores a 18 de abril. As restantes são em 19 de abril, 22 de abril, 24 de abril e 29 de abril. A primeira delas foi depois cancelada, e a segunda sempre foi a noite da atriz substituta. À parte isso, o evento de 17 de abril foi adiado em doze dias. Cumprimos a sua instrução, e havia lugares disponíveis em todas as datas.
  question: Para que data são agora os ingressos do cliente para a peça?
  source_hash: 59f86aa35a2f
  text_hash: 60d55a318965
