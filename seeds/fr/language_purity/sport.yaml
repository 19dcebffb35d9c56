- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    Le comité a réexaminé le cadeau destiné à ceux qui terminent la course dans la boue. Les bougies choisies le mois dernier n'ont séduit aucun coureur, et chacun recevra une serviette à la place. Les inscriptions sont en hausse, la commande a donc été portée de 120 à 160. Le trésorier a soupiré et signé.
  question: Quel cadeau est commandé pour ceux qui terminent la course, et en combien d'exemplaires ?
  terms:
    towel: [serviette, drap de bain, essuie, essuie-mains]
    candle: [bougie, chandelle, cierge]
  reply: Le comité commande 160 serviettes pour ceux qui terminent la course.
  source_hash: 6d19f5733236
  text_hash: 1618605f21e9

- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Chers nageurs, désolé pour tous ces messages. La séance de demain matin devait avoir lieu dans le lac, et hier soir je l'ai déplacée à la rivière à cause des algues. Les algues ont maintenant été retirées, alors ne tenez pas compte de ce changement. Ce qui change bel et bien, c'est le début, qui est à 7 h 50. La maître-nageuse ne peut pas être là à 7 h 15 comme d'habitude, et personne ne se met à l'eau sans elle.
  question: Où aura lieu la séance de natation de demain, et à quelle heure commence-t-elle ?
  terms:
    lake: [lac, étang]
    river: [rivière, fleuve]
  reply: La séance de demain aura lieu dans le lac et commence à 7 h 50 du matin.
  source_hash: 7b9dc2ea274f
  text_hash: 0f93392d4151

- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Le programme de la saison prévoyait que les juniors courent en forêt le mardi. Les seniors avaient reçu la plage. Leur jour était le vendredi. Depuis, des abattages d'arbres ont fermé le parcours des juniors, et les groupes ont échangé leurs jours pour s'adapter à l'emploi du temps scolaire. On a proposé la prairie aux juniors, mais leur entraîneuse a dit qu'elle ne la prendrait que si les seniors refusaient de partager leur terrain. Les seniors ont râlé pendant une heure et ont accepté de partager. Une demande des parents en faveur du dimanche a été acceptée, puis retirée par les parents eux-mêmes, si bien que l'échange reste en vigueur.
  question: Où les juniors courront-ils, et quel jour de la semaine ?
  terms:
    beach: [plage, bord de mer, bord de la mer, rivage]
    forest: [forêt, bois, forestier, forestière]
    meadow: [prairie, pré, pâturage]
  reply: Les juniors courront sur la plage le vendredi.
  source_hash: 12726b4dced2
  text_hash: b6feb2335017
