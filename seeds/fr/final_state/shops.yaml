- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Votre reçu indique que l'armoire sera livrée le 8 octobre. Malheureusement, les portes à miroir sont arrivées fêlées, et le fournisseur en a promis de nouvelles pour le 13 octobre, avant de repousser cette date de quatre jours. Nous livrons trois jours après avoir reçu les portes, en comptant tous les jours du calendrier. Vous avez demandé si nous pouvions apporter le caisson le 15 octobre et poser les portes plus tard, mais nos monteurs ne prennent que le meuble entier. Ce matin, le fournisseur a confirmé que les portes arriveraient ici un jour plus tôt que sa date révisée. Votre table de chevet n'est pas concernée et arrivera toujours le 11 octobre.
  question: À quelle date l'armoire sera-t-elle livrée ?
  source_hash: 8a0f1dbcbed9
  text_hash: 3e087a833567

- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Bonjour, c'est le cordonnier, au sujet des bottes que vous avez déposées le 3 février. Votre ticket indique qu'elles seraient prêtes le 9 février, mais on m'a envoyé les mauvaises semelles et j'ai dû repasser commande. J'en suis désolé. Vous pourrez venir les chercher le 17 février, et je vous offre des lacets neufs.
  question: À quelle date les bottes seront-elles prêtes ?
  source_hash: da2eead94b46
  text_hash: c93561e048ab

- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Trois étoiles. J'ai commandé ce canapé en gris et on m'a annoncé un mois plus tard que le tissu ne se faisait plus. J'ai accepté du jaune, et on m'a livré du rouge. Pour être juste, le gérant est passé en personne, l'a fait reprendre et m'a laissé choisir de nouveau. Le vert qui est arrivé la semaine dernière est très confortable, et je le garde.
  question: De quelle couleur est le canapé que l'auteur de l'avis a maintenant ?
  terms:
    grey: [gris, grise]
    yellow: [jaune]
    red: [rouge]
    green: [vert, verte]
  source_hash: eadf65d324ca
  text_hash: 2b0700002b59
