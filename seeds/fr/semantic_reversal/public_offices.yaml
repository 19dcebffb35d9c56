- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    Le conseil a débattu de l'ouverture de la bibliothèque en soirée. L'adjoint au maire a déclaré : « À quoi sert une bibliothèque qui ferme avant que quiconque soit rentré du travail ? Les enfants sont-ils censés faire leurs devoirs sous un réverbère ? Existe-t-il un moyen moins coûteux de faire du bien à cette ville ? »
  question: L'adjoint au maire est-il favorable à l'ouverture en soirée ?
  reply: Oui. Ses questions sont rhétoriques et plaident toutes pour que la bibliothèque reste ouverte plus tard.
  source_hash: c20535298c1a
  text_hash: 29a12ce6db60

- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Je dois féliciter l'employée qui m'a renvoyé trois fois mon dossier de retraite. Quel sens du détail. La première fois, elle a relevé une signature manquante, et la deuxième, une date erronée. La troisième fois, elle a remarqué que j'avais omis onze années à la conserverie, dont j'ignorais totalement qu'elles comptaient. Ma pension s'en trouve plus élevée de près d'un tiers. J'espère bien que ses supérieurs sauront exactement à quoi elle passe son temps.
  question: La personne qui écrit est-elle reconnaissante envers l'employée ?
  reply: Oui. Les félicitations sont sincères, car ses vérifications ont augmenté la pension de près d'un tiers.
  source_hash: e29a031e9e63
  text_hash: 933508803f59

- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Interrogée sur sa position concernant la passerelle, la trésorière a déclaré : « Qui pourrait être contre un pont ? Qui refuserait à nos enfants un chemin sûr pour aller à l'école ? Voilà ce que le président ne cesse de nous demander, et c'est très émouvant. Puis-je ajouter quelques questions de mon cru ? Quel enfant habite sur l'autre rive ? L'école n'a-t-elle pas déménagé de ce côté-ci l'an dernier ? Et n'est-ce pas un heureux hasard que le seul bâtiment là-bas soit le restaurant du président ? »
  question: La trésorière pense-t-elle que la passerelle est nécessaire aux écoliers ?
  reply: Non. Elle ne fait que citer l'appel du président, et ses propres questions laissent entendre que le pont ne servirait qu'au restaurant de celui-ci.
  source_hash: 83129ac3736a
  text_hash: 8fa3eec8cfa0
