- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Mes plus chaleureux remerciements à cette teinturerie. J'ai déposé un manteau de laine avec une petite tache et j'ai récupéré, au prix fort, un manteau qui va à mon neveu de six ans. La tache a été conservée avec amour. De vrais artisans.
  question: Le client est-il fâché contre la teinturerie ?
  reply: Oui. Les remerciements sont sarcastiques, puisque le manteau a rétréci et que la tache est toujours là.
  source_hash: 5ba3733a0683
  text_hash: 13112db1cca8

- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Vendeur : Nous avons reçu ceci de l'oléiculteur : « Après la mauvaise récolte, notre prix augmente d'un cinquième. Veuillez confirmer votre commande en italien, car mon fils, qui traduit, est absent. » L'huile du grossiste est toujours à l'ancien prix.
    Patron : Un cinquième ! Ce vieux brigand. J'ai bien envie de ne plus jamais lui acheter une goutte. Et l'huile du grossiste est excellente, pour les gonds. Trouve le dictionnaire, note les quarante bidons habituels, et ne lui transmets pas mes amitiés.
  question: Le patron va-t-il continuer à acheter chez l'oléiculteur ?
  reply: Oui. Le patron proteste contre le prix, mais commande les quarante bidons habituels et se moque de l'huile moins chère.
  source_hash: aecece37a5d6
  text_hash: e0dc06388757

- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Directeur régional : Il manque encore de l'argent dans la caisse. Le gérant du magasin accuse la nouvelle caissière.
    Comptable : Et il a bien raison. Une criminelle d'un rare talent. Elle a réussi à la dévaliser mardi depuis le fauteuil de son dentiste, et deux fois le mois précédant son embauche. Quant au gérant, il est au-dessus de tout soupçon. C'est pure malchance si cela n'arrive que lorsqu'il ferme seul, et pur zèle s'il emporte les reçus chez lui avant que je puisse les voir.
  question: Le comptable soupçonne-t-il le gérant du magasin ?
  reply: Oui. Sa défense est sarcastique, puisque l'argent ne disparaît que lorsque le gérant ferme seul et que celui-ci emporte les reçus.
  source_hash: a2245946ed9d
  text_hash: dafa358baaf6

- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Apprenti : Ce marchand de tissus nous a vendu de la pure laine qui fond sous le fer. Il le savait forcément.
    Tailleur : Oh, le pauvre innocent, comment aurait-il pu le savoir ? Il n'est dans le métier que depuis trente ans. Je suppose que la filature l'a trompé.
    Apprenti : Exactement. Je vais dire à tout le monde ce qu'il est.
    Tailleur : Avant cela, demande-toi qui a fait couper le manteau d'hiver de sa propre fille dans ce même rouleau, et qui est venu frapper à ma porte à six heures ce matin pour nous prévenir, chèque en main. Moi, je suis dans le métier depuis quarante ans, et j'ai caressé ce tissu en disant que c'était le meilleur que j'aie jamais vu.
  question: Le tailleur croit-il que le marchand les a trompés exprès ?
  reply: Non. Le tailleur le défend sincèrement, puisque le marchand a lui-même utilisé le tissu, les a prévenus et a proposé de les rembourser.
  source_hash: a807f9f1eeaf
  text_hash: d0971176675f
