- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Chers collègues, merci d'envoyer vos dernières notes de frais de l'année d'ici au 12 décembre. Le guide du personnel indique le 20 décembre, mais la comptabilité change de logiciel et a besoin de ce temps supplémentaire. Les notes approuvées seront réglées le 29 décembre, comme d'habitude.
  question: Pour quelle date les notes de frais doivent-elles être envoyées ?
  source_hash: 881a5ea2347e
  text_hash: '941237e44315'

- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    L'équipe a fait le point sur sa réunion hebdomadaire de planification, qui se tenait le mardi jusqu'au printemps. On l'a ensuite essayée le vendredi, quand la moitié du personnel est en télétravail, puis le lundi, quand les chiffres des ventes ne sont pas encore arrivés. Le graphiste a suggéré de tenter le mercredi. Les autres en avaient assez des expériences, et il a été décidé de revenir à l'organisation qui avait précédé les deux essais.
  question: Quel jour de la semaine la réunion de planification se tiendra-t-elle désormais ?
  source_hash: 813207f52229
  text_hash: 2f48044ab651

- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Chef d'équipe : Cette semaine, les nuits sont assurées par le soudeur lundi, le menuisier jeudi, l'électricien samedi et l'apprentie dimanche.
    Soudeur : Le menuisier et moi avons échangé nos nuits.
    Menuisier : Et depuis, j'ai échangé avec l'électricien celle que j'avais reçue du soudeur.
    Apprentie : J'ai fait un échange avec le soudeur, je prends la nuit qu'il avait après tout ça.
    Chef d'équipe : L'apprentie ne peut pas travailler cette nuit-là, elle a cours le lendemain matin. Son échange est annulé, les autres sont maintenus.
    Électricien : Alors je pourrais annuler le mien aussi ? Ma sœur ne vient plus.
    Menuisier : Désolé, j'ai acheté des places de concert entre-temps.
  question: Quel jour de la semaine le menuisier est-il de nuit ?
  source_hash: f2bb63912c25
  text_hash: ee4c1282ff84
