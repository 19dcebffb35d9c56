- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    A comissão reexaminou o brinde para quem concluir a corrida na lama. As velas escolhidas no mês passado não conquistaram ninguém entre os corredores, e todos vão ganhar uma toalha no lugar delas. As inscrições aumentaram, por isso o pedido subiu de 120 para 160. O tesoureiro suspirou e assinou.
  question: Que brinde está sendo encomendado para quem concluir a corrida, e em que quantidade?
  terms:
    towel: [toalha, toalhinha]
    candle: [vela, círio]
  reply: A comissão está encomendando 160 toalhas para quem concluir a corrida.
  source_hash: 6d19f5733236
  text_hash: 9115142a6ce1

- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Nadadores, desculpem tantas mensagens. O treino de amanhã cedo ia ser no lago, e ontem à noite eu o mudei para o rio por causa das algas. As algas já foram retiradas, então ignorem essa mudança. O que muda mesmo é o início, que será às 7h50. A salva-vidas não pode vir no nosso horário habitual das 7h15, e ninguém entra na água sem ela.
  question: Onde será o treino de natação de amanhã, e a que horas ele começa?
  terms:
    lake: [lago, lagoa]
    river: [rio, ribeira, riacho]
  reply: O treino de amanhã será no lago e começa às 7h50 da manhã.
  source_hash: 7b9dc2ea274f
  text_hash: 990248e4f35f

- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Pelo plano da temporada, os juvenis correriam na floresta na terça-feira. Os adultos ficaram com a praia. O dia deles era sexta-feira. Desde então, o corte de árvores fechou o percurso dos juvenis, e os grupos trocaram de dia entre si para se adequar ao horário escolar. Ofereceram o prado aos juvenis, mas a treinadora deles disse que só o aceitaria se os adultos se recusassem a dividir o seu espaço. Os adultos resmungaram por uma hora e concordaram em dividir. Um pedido dos pais para que fosse no domingo foi atendido e depois retirado pelos próprios pais, ficando a troca em vigor.
  question: Onde os juvenis vão correr, e em que dia da semana?
  terms:
    beach: [praia, beira-mar, orla, litoral, areal, costa]
    forest: [floresta, bosque, mata, arvoredo]
    meadow: [prado, campina, pradaria, pasto, pastagem, gramado, relvado]
  reply: Os juvenis vão correr na praia na sexta-feira.
  source_hash: 12726b4dced2
  text_hash: 412e9b0d2f9f
