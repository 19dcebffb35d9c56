- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Mauvaise nouvelle, l'équipe : les projecteurs sont en panne, donc impossible de s'entraîner jeudi à 19 h 45. Le gardien du stade nous a trouvé un créneau en journée, et nous serons sur le même terrain dimanche à 10 h 30. Apportez les deux maillots et beaucoup d'eau.
  question: Quel jour de la semaine et à quelle heure l'équipe s'entraînera-t-elle ?
  source_hash: 5a0a49f2b09d
  text_hash: ea5c173b163c

- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    La course d'automne du club devait se disputer sur la plage, à condition que les garde-côtes approuvent le parcours. À défaut, elle irait dans la forêt, ou au stade si les gardes forestiers s'y opposaient aussi. Les garde-côtes viennent de nous dire non, tandis que les gardes forestiers nous ont écrit pour nous souhaiter une bonne course. Le pique-nique qui suivra aura lieu au bord du lac quoi qu'il arrive.
  question: Où la course d'automne se disputera-t-elle ?
  terms:
    beach: [plage, bord de mer, bord de la mer, rivage]
    forest: [forêt, bois, forestier, forestière]
    stadium: [stade]
    lake: [lac, étang]
  source_hash: 87bf6264b6d8
  text_hash: 11c891909ec2

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Relayeurs, le programme annonce votre finale à 15 h 20, toujours vingt-cinq minutes après le départ des haies. Les haies ont été retardées d'une demi-heure à cause de la pluie, puis la présentatrice a dit qu'elles partiraient encore quarante minutes plus tard. Elle vient de se corriger : le retard supplémentaire est de quinze minutes, et les quarante concernaient le saut en longueur, désormais à 16 h 30. J'ai demandé au juge-arbitre de nous faire attendre jusqu'à 17 h pour que notre sauteur en longueur puisse courir, et je n'ai rien obtenu. Retrouvez-moi à la tente à 15 h 10.
  question: À quelle heure la finale du relais commencera-t-elle ?
  source_hash: 88f747ab11aa
  text_hash: d821be80791e
