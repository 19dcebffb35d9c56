- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Bonjour, c'est la clinique, au sujet de vos points de suture. On devait vous les retirer mardi, mais le médecin veut laisser la plaie cicatriser un peu plus longtemps, alors nous vous avons donné rendez-vous vendredi à la place. Gardez le pansement au sec, et n'oubliez pas que personne ne répond au téléphone chez nous le mercredi.
  question: Quel jour les points de suture seront-ils retirés ?
  source_hash: 5f7203cd5886
  text_hash: 60103317e94d

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Ici le cabinet dentaire. Vous avez l'hygiéniste samedi à 9 h 15 et votre plombage mardi à 16 h 20. Le dentiste a été appelé en formation, le plombage est donc maintenant mercredi à 13 h 40. Nous avons bien essayé de placer le détartrage juste après, à 14 h 25, pour vous éviter un déplacement, mais l'hygiéniste n'a plus aucun créneau ce jour-là.
  question: Quel jour de la semaine et à quelle heure a lieu le rendez-vous avec l'hygiéniste ?
  source_hash: efac9d815a67
  text_hash: 6486dd37a02b

- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    C'est le service hospitalier, au sujet de votre anticoagulant. Nous vous avions dit de prendre votre dernier comprimé lundi, ce qui laissait trois jours complets sans comprimé avant votre opération de vendredi. Deux choses ont changé. L'opération a été avancée à mercredi, et l'anesthésiste dit qu'au vu de votre bilan rénal, deux jours complets sans comprimé suffiront. Vous avez peut-être reçu un message qui parlait de quatre jours, mais c'est la consigne pour un médicament que vous ne prenez plus. Vous n'en prenez pas non plus le jour de l'opération, bien sûr. Votre prise de sang a toujours lieu mardi.
  question: Quel jour de la semaine le patient doit-il prendre le dernier comprimé avant l'opération ?
  source_hash: 7a06320b4334
  text_hash: ac7baa52b969
