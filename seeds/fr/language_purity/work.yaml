- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    Le responsable administratif avait d'abord prévu d'entreposer les vieux registres à la cave. Les manutentionnaires étaient retenus pour les transporter lundi. Quand de l'humidité a été signalée sur les murs, le grenier a été choisi à la place. Il fallait pour cela emprunter un treuil, ce qui a repoussé l'opération à jeudi. L'expert a depuis établi que l'humidité venait d'un seau de ménage renversé, et il prévient que les poutres de la charpente ne supporteraient jamais ce poids. Les participants ont donc annulé le changement de lieu de stockage. Une proposition de rétablir aussi le jour initial a été abandonnée, les manutentionnaires ayant accepté un autre travail ce jour-là.
  question: Où les registres seront-ils entreposés, et quel jour de la semaine seront-ils déplacés ?
  terms:
    cellar: [cave, sous-sol, cellier]
    attic: [grenier, combles, mansarde, galetas, soupente, sous les toits]
  reply: Les registres seront transportés à la cave jeudi.
  source_hash: d084ff4c9beb
  text_hash: 8faeea8dab47

- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Équipe de nuit : le fournisseur n'a plus les tabliers que nous avions annoncés, vous recevrez donc des gants ce mois-ci. Prenez-les dans le casier C14 au moment de pointer. Ne tenez pas compte de l'affiche qui vous envoie au A6, dont la charnière est bloquée par la rouille. Signez la feuille accrochée au clou.
  question: Que recevra l'équipe de nuit, et dans quel casier ?
  terms:
    gloves: [gants, gant, moufle]
    apron: [tablier]
  reply: L'équipe de nuit recevra des gants, à prendre dans le casier C14.
  source_hash: 2036c1a42d9a
  text_hash: 03080099737d

- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Je vous transfère ce message de la fonderie à l'étranger qui fabrique notre nouvelle cuve :
    « Nous ne pouvons pas nous procurer l'acier que vous avez commandé ; comme convenu par téléphone, nous la fabriquons donc en cuivre. La livraison aura lieu le 19 juin. Merci de rayer le 5 juin du contrat, car le martelage se fait à la main. Notre seul traducteur nous a quittés, veuillez donc rédiger toute réponse en italien. »
    J'ai demandé à la fromagerie de libérer un coin.
  question: En quel métal la cuve sera-t-elle fabriquée, et à quelle date sera-t-elle livrée ?
  terms:
    copper: [cuivre]
    steel: [acier, inox]
  reply: La cuve sera fabriquée en cuivre et livrée le 19 juin.
  source_hash: 7a1029fbf0b6
  text_hash: 10290466603c
