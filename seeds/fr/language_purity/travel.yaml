- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    Aux clients inscrits à la promenade de demain à travers les dunes : vous monterez des chameaux, car les chevaux que nous vous avions promis sont en train d'être ferrés. En raison de la chaleur, nous partons à 6 h 20 du matin au lieu de 9 h 45. Prenez un chapeau et remplissez votre gourde au puits.
  question: Quels animaux les clients monteront-ils, et à quelle heure partent-ils ?
  terms:
    camel: [chameau, dromadaire, chamelle]
    horse: [cheval, chevaux, poney, jument]
  reply: Les clients monteront des chameaux et partent à 6 h 20 du matin.
  source_hash: fb3a1fcd7b72
  text_hash: 33acdcb5797b

- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Bonjour, c'est votre accompagnateur. Notre avion est cloué au sol par le brouillard, nous continuons donc en train. Attendez, on me dit qu'il est complet, et on nous a tous mis sur un bateau. Oubliez la porte B3 indiquée sur vos billets et retrouvez-moi à la porte D8. J'ai écrit D18 par message il y a une minute, mais c'est mon pouce qui a glissé. On se charge de vous apporter vos valises.
  question: Comment le groupe poursuivra-t-il son voyage, et à quelle porte doit-il se retrouver ?
  terms:
    ship: [bateau, navire, ferry, paquebot, traversier, vaisseau, embarcation, par la mer, par mer, voie maritime]
    plane: [avion, voie aérienne]
    train: [train, chemin de fer, rail]
  reply: Le groupe poursuivra son voyage en bateau et doit se retrouver à la porte D8.
  source_hash: 8d5b5b017230
  text_hash: 91cf47c52ab2

- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Votre randonnée devait commencer le 12 août, avec une première nuit sous la tente. Nous vous avons ensuite surclassé au monastère pour cette nuit-là. Hier, je vous ai dit que les moines n'avaient plus de place et que vous dormiriez au moulin, et que le départ serait repoussé de cinq jours. Mon collègue me fait remarquer que c'est pour votre dernière nuit que tout est complet, pas pour la première ; merci donc de ne pas tenir compte de ce changement d'hébergement. Le retard est bien réel, mais le guide a depuis regagné trois de ces jours en renonçant à un mariage.
  question: Où se passera la première nuit de la randonnée, et à quelle date la randonnée commence-t-elle ?
  terms:
    monastery: [monastère, abbaye, couvent, cloître, prieuré, temple]
    tent: [tente, chapiteau, barnum]
    mill: [moulin]
  reply: La randonnée commence le 14 août, et la première nuit se passera au monastère.
  source_hash: 03cc4a206a81
  text_hash: a17e91172423
