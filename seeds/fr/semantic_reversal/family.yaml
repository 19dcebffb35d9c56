- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    J'espère que tu es fière de toi, petite sœur. Avant l'arrivée de ton télescope, j'étais un homme respectable qui se couchait tôt. Maintenant, je reste planté dans la cour jusqu'à l'aube, mon dîner refroidit, et les voisins changent de trottoir pour échapper à mes exposés sur la lune. Tu as saccagé ma retraite. J'ai déjà commandé un autre objectif, et je t'en tiens aussi pour responsable.
  question: Le frère aime-t-il le cadeau ?
  reply: Oui. Ses plaintes sont une plaisanterie, puisqu'il utilise le télescope toute la nuit et a commandé un autre objectif.
  source_hash: e46013690ea3
  text_hash: 55dd7052eeaf

- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    C'est ton oncle. Tu déménages encore ? C'est la quatrième fois en trois ans, et j'avais juré après le piano que j'avais porté mon dernier carton pour toi. Mes genoux te détestent. Ma camionnette te déteste. Je serai devant chez toi dimanche à huit heures, alors que tout soit emballé, et il a intérêt à y avoir du café.
  question: L'oncle va-t-il aider au déménagement ?
  reply: Oui. Il râle, mais dit qu'il sera sur place dimanche à huit heures.
  source_hash: 4c4a838c65cc
  text_hash: 3fdf75093f8e

- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Mon chéri, bien sûr que tu peux avoir la bague de ma mère pour ta demande en mariage. J'ai toujours dit qu'elle serait à toi, c'est écrit dans mon testament, et rien ne me rend plus heureuse que de l'imaginer à son doigt. Tu l'auras le jour même où je n'en aurai plus l'usage. Le médecin, au fait, dit que j'ai le cœur d'une femme de cinquante ans. Comme tu fais ta demande samedi, je t'envoie l'adresse d'un très bon bijoutier.
  question: La personne qui fait sa demande en mariage aura-t-elle besoin d'une autre bague pour samedi ?
  reply: Oui. Elle entend ne transmettre la bague qu'après sa mort, et indique un bijoutier pour samedi.
  source_hash: 50e79d08a98e
  text_hash: c8938540f91a
