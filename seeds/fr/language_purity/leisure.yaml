- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    La sortie d'automne du club de marche était annoncée comme une randonnée jusqu'à la cascade le 12 septembre. La semaine dernière, nous avons décidé que si les pierres du gué étaient encore sous l'eau lors de l'inspection d'aujourd'hui, nous irions plutôt à la grotte. Par ailleurs, la sortie serait repoussée au 26 septembre, à moins que le fermier ne promette de retirer son taureau du sentier commun par lequel commencent tous les itinéraires. La garde vient de rentrer. La rivière a beaucoup baissé, mais pas assez pour découvrir une seule pierre. Le fermier a été charmant, lui a donné un sac de poires et n'a rien promis.
  question: Quelle est maintenant la destination de la sortie, et à quelle date a-t-elle lieu ?
  terms:
    cave: [grotte, caverne]
    waterfall: [cascade, chute d'eau, cataracte]
  reply: La sortie ira à la grotte le 26 septembre.
  source_hash: 9b1f7473f2a4
  text_hash: 47351f1b16fc

- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Ce trimestre, le cours gratuit pour débutants portera sur le tambour. Notre dépliant indique la flûte, mais ce professeur a déménagé. Pour ménager les joueurs d'échecs d'à côté, le début a été repoussé de 18 h à 19 h 40. Les instruments sont prêtés, et les bouchons d'oreilles sont dans le bocal près de la porte.
  question: Quel instrument sera enseigné au cours pour débutants, et à quelle heure celui-ci commence-t-il ?
  terms:
    drum: [tambour, batterie, percussion, tambourin]
    flute: [flûte]
  reply: Le cours pour débutants portera sur le tambour et commence à 19 h 40.
  source_hash: f21dd164bef2
  text_hash: c1dfff4d4afa

- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Pour le dîner autour du feu de camp, j'avais dit que je ferais de la soupe au potiron si le potager me donnait assez de potirons, et sinon de la soupe à l'oignon. Eh bien, je viens d'en rapporter en brouette plus que je ne peux en soulever, la question est donc réglée. Je cuisine maintenant pour 26 personnes. La liste sur la porte du local indique 18, mais elle a été écrite avant que les canoéistes demandent à se joindre à nous.
  question: Quelle soupe sera préparée, et pour combien de personnes ?
  terms:
    pumpkin: [potiron, citrouille, courge, potimarron, giraumon]
    onion: [oignon, ognon]
  reply: Une soupe de potiron sera préparée pour 26 personnes.
  source_hash: 966405a4a961
  text_hash: 7f287613c78f
