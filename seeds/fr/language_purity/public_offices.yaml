- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Madame, Monsieur, nous vous avions écrit que les permis de pêche de cette année seraient remis à la bibliothèque. Son plafond est en réparation, nos agents vous recevront donc à la place sous une tente chauffée. Veuillez vous présenter le 23 janvier. Le rendez-vous précédent, le 9 janvier, est annulé parce que les timbres ne sont pas arrivés.
  question: Où les permis de pêche seront-ils remis, et à quelle date ?
  terms:
    tent: [tente, chapiteau, barnum]
    library: [bibliothèque, salle de lecture, médiathèque, CDI]
  reply: Les permis de pêche seront remis sous une tente chauffée le 23 janvier.
  source_hash: 715f7c7854fc
  text_hash: 87a88e5de654

- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    Le conseil avait approuvé 45 arbres pour le chemin du canal, tous des pins. Le jardinier a expliqué que leurs racines pourriraient dans un sol aussi humide, et les membres sont convenus de planter des saules. Comme ceux-ci s'étalent davantage, le nombre a été ramené à 34. La plantation distincte de 60 cyprès au cimetière se fera comme prévu. Il a été pris note de la plainte d'un habitant concernant la chute des feuilles.
  question: Quelle sorte d'arbres sera plantée le long du chemin du canal, et en quel nombre ?
  terms:
    willow: [saule]
    pine: [pin]
  reply: Le conseil fera planter 34 saules le long du chemin du canal.
  source_hash: 1961555cf1ea
  text_hash: 306fa0323341

- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Cher commerçant, vous avez demandé à vendre du miel à partir du 1er juillet. Le service des marchés vous a autorisé à vendre plutôt des œufs, ce créneau étant moins encombré, et a reporté vos débuts au 8 juillet. À la suite de votre recours, l'adjointe a remplacé la marchandise par du fromage et fixé le début au 15 juillet. Le tribunal vient de juger que l'adjointe n'avait pas compétence pour examiner les recours, de sorte que sa décision est entièrement nulle. Réexaminant lui-même la décision du service, il vous autorise à vendre plutôt la marchandise indiquée dans votre demande, mais confirme le report. Aucun autre recours n'est possible.
  question: Qu'est-ce que le commerçant est maintenant autorisé à vendre, et à partir de quelle date ?
  terms:
    honey: [miel]
    eggs: [œufs, œuf, oeuf]
    cheese: [fromage]
  reply: Le commerçant est autorisé à vendre du miel à partir du 8 juillet.
  source_hash: f672995c556f
  text_hash: 46d39e8cffe2
