- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Má notícia, pessoal: os refletores pifaram, então não há como treinar na quinta-feira às 19h45. O zelador do campo arranjou para nós um horário com luz do dia, e estaremos no mesmo gramado no domingo às 10h30. Tragam as duas camisas e bastante água.
  question: Em que dia da semana e a que horas o time vai treinar?
  source_hash: 5a0a49f2b09d
  text_hash: 9756755e6ea6

- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    A corrida de outono do clube seria realizada na praia, desde que a guarda costeira aprovasse o percurso. Caso contrário, iria para a floresta, ou para o estádio se os guardas-florestais também se opusessem. A guarda costeira acaba de recusar o nosso pedido, enquanto os guardas-florestais escreveram para nos desejar uma boa corrida. O piquenique depois da prova será à beira do lago, aconteça o que acontecer.
  question: Onde será realizada a corrida de outono?
  terms:
    beach: [praia, beira-mar, orla, litoral]
    forest: [floresta, bosque, mata, mato, arvoredo]
    stadium: [estádio, arena]
    lake: [lago, lagoa]
  source_hash: 87bf6264b6d8
  text_hash: f7d4d8e05bba

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Atletas do revezamento, o programa marca a final de vocês para as 15h20, sempre vinte e cinco minutos depois da largada da prova de barreiras. As barreiras foram adiadas em meia hora por causa da chuva, e depois a locutora disse que atrasariam mais quarenta minutos. Ela acabou de se corrigir: o novo atraso é de quinze minutos, e os quarenta eram para o salto em distância, agora às 16h30. Pedi ao árbitro que segurasse a nossa prova até as 17h, para que o nosso saltador pudesse correr, e não consegui nada. Encontrem-me na tenda às 15h10.
  question: A que horas começará a final do revezamento?
  source_hash: 88f747ab11aa
  text_hash: 2ebcebdedba7
