- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    Le ramoneur devait venir mercredi, mais sa camionnette est tombée en panne et il viendra finalement samedi. Je comptais lui laisser la clé sous le pot de fleurs. Le vent n'arrête pas de le renverser, alors je la mettrai plutôt dans le panier près de la porte.
  question: Quel jour de la semaine le ramoneur vient-il, et où sera la clé ?
  terms:
    basket: [panier, corbeille]
    flowerpot: [pot de fleurs, pot de fleur, pot, jardinière]
  reply: Le ramoneur vient samedi, et la clé sera dans le panier près de la porte.
  source_hash: 6b0f705618e1
  text_hash: 19ba22474347

- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Cher voisin, le mur entre nos jardins sera construit en brique, après toutes ces hésitations. La pierre, notre première idée, coûtait bien trop cher, et vous m'avez depuis fait renoncer au béton que j'avais choisi ensuite. Le maçon avait proposé de commencer le 4 mars, puis a reporté au 18 mars. Il a demandé hier s'il pouvait repousser au 29 mars, mais je lui ai rappelé sa parole et il a cédé. Pensez à attacher vos rosiers.
  question: En quoi le mur sera-t-il construit, et à quelle date les travaux commencent-ils ?
  terms:
    brick: [brique]
    stone: [pierre]
    concrete: [béton]
  reply: Le mur sera construit en brique, et les travaux commencent le 18 mars.
  source_hash: 78eb8bd1a7b7
  text_hash: 615f6ad0d4ca

- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    En tant qu'ancien locataire, je devais vous laisser l'armoire, avec l'accord du propriétaire, et vous remettre les clés le 10 mai. Vous avez demandé le piano à la place, ainsi qu'un report de trois jours. J'ai accepté les deux, sous réserve de l'avis du propriétaire, qui a le dernier mot sur tout ce qui reste sur place, mais n'a pas son mot à dire sur nos dates. Il vient d'écrire pour rejeter les deux demandes et fixer le 20 mai, en ajoutant qu'il ne verrait pas d'inconvénient à ce qu'un bureau reste. Je n'ai aucune envie de me séparer du mien, c'est donc ce qu'il avait approuvé au départ qui reste. Pour la date, c'est notre propre accord qui vaut.
  question: Quel meuble sera laissé au nouveau locataire, et à quelle date les clés seront-elles remises ?
  terms:
    wardrobe: [armoire, penderie, garde-robe, placard]
    piano: [piano]
    desk: [bureau, secrétaire, table de travail]
  reply: L'armoire sera laissée, et les clés seront remises le 13 mai.
  source_hash: de95d1f34b87
  text_hash: 3165055b768f
