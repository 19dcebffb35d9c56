- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    Le secrétaire a rappelé que les demandes d'autorisation d'étal au marché devaient initialement être déposées au plus tard le 6 mars. Les formulaires ayant été imprimés en retard, la commission a prolongé ce délai jusqu'au 19 mars lors de sa dernière séance. Le représentant des commerçants a proposé une nouvelle prolongation jusqu'au 9 avril, et plusieurs membres l'ont chaleureusement soutenue. La motion n'a pas atteint la majorité. Les autorisations seront délivrées à partir du 23 avril.
  question: Quelle est la date limite pour demander une autorisation d'étal ?
  source_hash: b22173e5fdfe
  text_hash: 25ea5e0bc2a0

- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    Le guichet des passeports est ouvert au public du lundi au vendredi. Pendant des années, il est resté ouvert tard le mardi, mais cette soirée est désormais nécessaire à la formation du personnel. Dès à présent, les personnes qui ne peuvent pas venir pendant les heures de travail trouveront le guichet ouvert tard le jeudi à la place.
  question: Quel jour de la semaine le guichet des passeports reste-t-il désormais ouvert tard ?
  source_hash: ee1bfad7c155
  text_hash: 888aa2c6afe6

- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Notre décision concernant votre amende de stationnement était datée du 3 novembre et a été postée le 5 novembre. Tout recours doit nous parvenir au plus tard dix jours après que vous avez reçu la décision complète. Vous avez accusé réception du pli le 8 novembre, mais vous avez signalé à juste titre qu'il manquait une page. Nous avons posté cette page le 11 novembre, et vous en avez accusé réception deux jours plus tard. La copie intégrale que vous avez retirée le 17 novembre était un duplicata et n'ouvre aucun nouveau délai. Nous ne pouvons pas non plus accorder la prolongation jusqu'au 30 novembre que vous avez demandée. Les samedis, dimanches et jours fériés comptent comme les autres jours.
  question: Quelle est la dernière date à laquelle le recours peut parvenir au service dans les délais ?
  source_hash: 2585afe63c34
  text_hash: 78f88fc9257e
