- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Capitaine : Tu seras encore dans nos buts la saison prochaine ?
    Gardien : Encore de la boue, encore des bleus, encore des matinées à geler derrière cette défense lamentable ? Plutôt manger mes gants.
    Capitaine : Tu dis ça tous les ans, et ensuite tu arrives le premier.
    Gardien : C'est vrai, et je n'ai jamais su vous résister. Bon, d'accord, inscris-moi pour le dîner de l'équipe. De toute façon, les gants n'ont rien à craindre de moi : je les ai vendus avec mes crampons, et j'ai pris un travail qui tombe tous les jours de match. Soyez gentils avec celui qui aura mon maillot.
  question: Le gardien a-t-il l'intention de jouer dans l'équipe la saison prochaine ?
  reply: Non. Cette fois, le refus est réel, car le gardien a vendu son équipement et travaillera tous les jours de match.
  source_hash: 42ce412967f8
  text_hash: 96faaa174ef1

- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Cette piscine a gâché mes matinées, et j'en tiens le personnel pour entièrement responsable. L'eau est trouble, les douches sont froides et les portes ouvrent avec une demi-heure de retard, si bien que je rate sans arrêt mon bus. Je n'arrête pas de parler de cet endroit. Demandez à n'importe lequel des amis à qui j'ai conseillé de l'éviter.
  question: Le nageur recommanderait-il la piscine ?
  reply: Non. Les plaintes sur l'eau, les douches et l'ouverture tardive sont réelles, et le nageur déconseille l'endroit à ses amis.
  source_hash: 38e916dbe68d
  text_hash: 9381d6737237

- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Entraîneur adjoint : Le consultant à la radio dit que nous serons relégués cette saison.
    Entraîneur : Ah, le grand prophète. Neuf saisons qu'il prédit si nous allons nous maintenir, et neuf fois qu'il se trompe. Je parierais ma maison contre tout ce qu'il dit.
    Entraîneur adjoint : Pardon, je n'avais entendu que la fin. Il parlait de nos voisins. Il dit que nous ne risquons absolument rien.
    Entraîneur : Ah oui ? Comme c'est gentil. Eh bien, qui suis-je pour douter d'un tel palmarès ? Ça fera dix d'ici l'été. Il paraît que les stades de la division inférieure sont très jolis.
  question: L'entraîneur s'attend-il à ce que l'équipe soit reléguée ?
  reply: Oui. L'entraîneur s'attend à ce que le consultant se trompe une dixième fois, et celui-ci dit que l'équipe ne risque rien.
  source_hash: a3e0890d31b7
  text_hash: 3c04cf67aeea
