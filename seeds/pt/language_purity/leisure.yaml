- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    O passeio de outono do clube de caminhada foi anunciado como uma trilha até a cachoeira em 12 de setembro. Na semana passada decidimos que, se as pedras da travessia ainda estivessem debaixo da água na vistoria de hoje, iríamos à caverna em vez disso. À parte isso, o passeio ficaria para 26 de setembro, a menos que o fazendeiro prometesse tirar o touro do caminho comum por onde começam todos os percursos. A guarda acaba de voltar. O rio baixou bastante, embora não o suficiente para descobrir uma pedra sequer. O fazendeiro foi encantador, deu a ela um saco de peras e não prometeu nada.
  question: Qual é agora o destino do passeio, e em que data ele será?
  terms:
    cave: [caverna, gruta, furna, cova]
    waterfall: [cachoeira, cascata, catarata, queda-d'água, queda de água]
  reply: O passeio será até a caverna, no dia 26 de setembro.
  source_hash: 9b1f7473f2a4
  text_hash: 7874fe98adbf

- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    O curso gratuito para iniciantes vai ensinar tambor neste trimestre. Nosso folheto diz flauta, mas esse professor se mudou. Para poupar os jogadores de xadrez da sala ao lado, o início foi adiado das 18h para as 19h40. Os instrumentos são emprestados, e há protetores de ouvido no pote ao lado da porta.
  question: Que instrumento o curso para iniciantes vai ensinar, e a que horas ele começa?
  terms:
    drum: [tambor, bateria, percussão]
    flute: [flauta]
  reply: O curso para iniciantes vai ensinar tambor e começa às 19h40.
  source_hash: f21dd164bef2
  text_hash: 3c15eb9d3077

- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Para o jantar ao redor da fogueira, eu disse que faria sopa de abóbora se a horta me desse o bastante delas e, caso contrário, sopa de cebola. Pois bem, acabei de trazer para casa no carrinho mais do que consigo levantar, então essa questão está resolvida. Agora vou cozinhar para 26 pessoas. A lista na porta da sede do clube diz 18, mas foi escrita antes de os canoístas pedirem para se juntar a nós.
  question: Que tipo de sopa será feito, e para quantas pessoas?
  terms:
    pumpkin: [abóbora, jerimum, moranga]
    onion: [cebola]
  reply: Será feita sopa de abóbora para 26 pessoas.
  source_hash: 966405a4a961
  text_hash: 5aec57b4e99d
