- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    L'emploi du temps de ce trimestre place la chorale des petits à la bibliothèque et celle des grands à la cantine. À la suite de plaintes d'élèves qui révisaient leurs examens, les deux chorales ont été priées d'échanger leurs salles, ce qu'elles ont fait. Comme cela n'a fait qu'augmenter le bruit entre les rayonnages, les grands ont maintenant été envoyés au gymnase. Les parents qui viennent chercher un enfant de l'une ou l'autre chorale doivent attendre dans la cour.
  question: Où la chorale des petits répète-t-elle maintenant ?
  terms:
    canteen: [cantine, réfectoire, cafétéria, salle à manger, restaurant scolaire, restaurant, self]
    library: [bibliothèque, salle de lecture, médiathèque, CDI]
    gym: [gymnase, salle de sport, salle de gym, salle de gymnastique]
    courtyard: [cour, préau, patio]
  source_hash: a7067dd4be08
  text_hash: 044f2bb9d4a7

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Chers parents, la sortie à la ferme coûtera désormais 14 euros par enfant, grâce à un don de l'association des parents d'élèves. Merci de ne pas tenir compte du montant de 22 euros figurant sur l'autorisation. Les adultes accompagnateurs paient 9 euros, et un panier-repas peut être commandé à part pour 5 euros.
  question: Combien d'euros la sortie à la ferme coûte-t-elle par enfant ?
  source_hash: 3eadf3a7bc7f
  text_hash: b5e859df4b31

- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Votre fille a classé ainsi les instruments prêtés par l'école : trompette, violon, flûte, tambour. Chaque enfant obtient son choix le mieux classé parmi ceux encore disponibles, dans l'ordre où les formulaires nous sont parvenus. Le dernier exemplaire de son premier choix est allé à un garçon dont le formulaire avait été tamponné un jour avant le sien ; nous avons donc noté provisoirement son deuxième choix, puis, l'ayant trouvé fendu, nous sommes passés au troisième. La secrétaire vient de découvrir que le formulaire de votre fille était resté trois jours dans notre boîte aux lettres sans être tamponné, et la direction exige que nous refassions la liste selon l'ordre réel d'arrivée. Le formulaire du garçon a été tamponné au moment où il l'a remis. L'instrument fendu a par ailleurs été réparé.
  question: Quel instrument la fille obtiendra-t-elle ?
  terms:
    trumpet: [trompette]
    violin: [violon]
    flute: [flûte]
    drum: [tambour, batterie, percussion, tambourin]
  source_hash: 32bc48f3b8f8
  text_hash: 6988722aa5b7
