- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Bonjour, ici l'accueil du service de kinésithérapie. Votre hanche se remet si bien que nous vous prêtons une canne au lieu des béquilles dont nous avions parlé. Vous pourrez venir la chercher mardi. Je sais que nous avions dit vendredi, mais la réserve sera fermée ce jour-là pour des travaux de peinture.
  question: Que va emprunter le patient, et quel jour de la semaine pourra-t-il venir chercher cet objet ?
  terms:
    cane: [canne, bâton]
    crutches: [béquilles, béquille, cannes anglaises]
  reply: Le patient va emprunter une canne et pourra venir la chercher mardi.
  source_hash: a15d8c6f39a6
  text_hash: 74a675b71691

- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Cher patient, après avoir vu vos clichés, le chirurgien vous opérera de l'épaule et a renoncé à vous opérer du genou. L'opération a été déplacée du lundi au mercredi. Vous avez demandé si elle pouvait avoir lieu jeudi, pour que votre fille puisse vous conduire ; malheureusement, le bloc est complet ce jour-là. Nous organiserons volontiers votre retour à domicile.
  question: Quelle partie du corps sera opérée, et quel jour de la semaine ?
  terms:
    shoulder: [épaule]
    knee: [genou]
  reply: Le patient sera opéré de l'épaule ce mercredi.
  source_hash: 993e1c3091df
  text_hash: b8e9b57e02e8

- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Message pour la cuisine, au sujet des dîners de ce soir. Le lit côté fenêtre était inscrit pour du poisson à 18 h 30. La dame du lit côté porte était inscrite pour du riz. Son plateau devait monter à 17 h 20. Je vous ai ensuite demandé de servir des lentilles au lit côté fenêtre à 19 h 10. Annulez cela, car je lisais la fiche de la semaine dernière. La vraie nouvelle, c'est que les deux dames ont échangé leurs lits, et que celle qui est maintenant près de la fenêtre y a été installée pour la lumière. Les repas et les horaires suivent la patiente, pas le lit. Elle a demandé le service plus tardif de sa voisine, mais ses comprimés ne le permettent pas.
  question: Que mangera ce soir la patiente qui est maintenant près de la fenêtre, et à quelle heure ?
  terms:
    rice: [riz, pilaf, pilav]
    fish: [poisson]
    lentils: [lentilles, lentille]
  reply: La patiente qui est maintenant près de la fenêtre mangera du riz à 17 h 20.
  source_hash: 74ee853f086c
  text_hash: 01bc45d63dc5
