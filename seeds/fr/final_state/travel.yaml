- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Capitainerie : En raison de vents forts, votre ferry pour l'île partira mercredi à 11 h 25 au lieu de lundi à 8 h 15.
    Capitainerie : Rectification : notre message aurait dû indiquer jeudi à 9 h 50.
    Passager : Le panneau sur le quai affiche samedi à 16 h 40. C'est le nôtre ?
    Capitainerie : C'est le bateau du retour. Notre rectification n'était toutefois qu'à moitié juste. Nous n'avions aucune raison de toucher au jour de remplacement annoncé en premier lieu, mais l'heure rectifiée reste valable. Désolés pour cette confusion.
  question: Quel jour et à quelle heure le ferry part-il pour l'île ?
  source_hash: 68cc990243c1
  text_hash: 4117dd8bb081

- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Voyageurs du car de nuit pour la côte : vos billets indiquent le quai C4, qui est fermé pour réfection du revêtement. Veuillez apporter vos bagages au quai A17, où le conducteur procédera à votre enregistrement. Ne faites pas la queue au quai A12, qui dessert la navette de l'aéroport, ni au quai D9, qui est réservé aux arrivées.
  question: De quel quai part le car de nuit pour la côte ?
  source_hash: 663b490d061e
  text_hash: 6ec2af9974a7

- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Bonjour à tous, le refuge a enfin répondu au sujet de notre nuit là-haut, que j'avais réservée pour le 14 juillet. Le gardien écrit : « Une tempête a emporté une partie de notre toit, j'ai donc déplacé votre groupe au 21 juillet. Si c'est impossible, j'ai aussi des lits le 28 juillet. Merci de répondre en suédois, car ma collègue s'occupe des réservations et ne lit aucune autre langue. » Je leur ai dit que la première de ces deux dates nous convenait. Il me faut votre part de l'argent d'ici au 30 juin.
  question: À quelle date le groupe dormira-t-il au refuge ?
  source_hash: 95f8b22727e2
  text_hash: 41892e4be355
