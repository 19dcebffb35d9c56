- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    À mon kinésithérapeute :
    Je souhaite déposer une réclamation. Pendant des années, mon mal de dos m'a dispensé de porter les courses et de danser aux mariages. Après huit séances avec vous, la douleur a disparu, et mon excuse avec elle. Samedi, on m'a fait danser jusqu'à minuit. Veuillez accepter les chocolats ci-joints en guise de punition.
  question: Le patient est-il mécontent du traitement ?
  reply: Non. La réclamation est une plaisanterie, car la douleur a disparu et le patient envoie des chocolats en remerciement.
  source_hash: 530e6b715752
  text_hash: 3b76ca31f96d

- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Bonjour docteur, c'est la pharmacie. Quel plaisir de voir une écriture aussi lisible, pour une fois. Juste un tout petit détail sur l'ordonnance du bébé : la virgule semble s'être promenée d'un rang vers la droite, ce qui n'est peut-être pas idéal. J'ai mis le flacon sous clé et envoyé mon assistant courir après les parents, au cas où ils en auraient chez eux. Rappelez-moi quand vous aurez un moment. Je reste près du téléphone, toute la nuit s'il le faut.
  question: Le pharmacien juge-t-il l'erreur grave ?
  reply: Oui. Ses mots mesurés sont un euphémisme, puisqu'il a mis le flacon sous clé, a envoyé quelqu'un rattraper les parents et attendra toute la nuit.
  source_hash: 46d22ed18f16
  text_hash: c51751043e53

- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    J'ai fait cinq heures de route pour voir ce célèbre chirurgien, et qu'est-ce que j'ai obtenu ? Dix minutes, un coup d'œil à mes chaussures et le conseil d'en acheter de plus larges. Du génie. Deux autres cliniques m'avaient déjà proposé une opération et trois mois de béquilles, mais pourquoi voudrais-je de tant d'attentions ? Ma sœur, qui m'y a conduit, dit toujours que nous nous sommes fait voler, et elle vous le dira. Elle a eu le temps de le répéter souvent pendant la randonnée en montagne de la semaine dernière, chaque fois que je m'arrêtais pour la laisser me rattraper.
  question: L'auteur de l'avis pense-t-il que le conseil du chirurgien était bon ?
  reply: Oui. L'éloge est sincère, puisque l'auteur a évité une opération et distance maintenant sa sœur en montagne.
  source_hash: de1c77f80ac3
  text_hash: 79a87627692c
