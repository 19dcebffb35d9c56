- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Une très jolie balade des fantômes, avec une mise en garde. Le dépliant donne rendez-vous à la fontaine, mais depuis que la place est en travaux, la guide part du pont, et nous avons failli la manquer. De là, on passe devant le musée et on termine, agréablement terrifié, au pied du château. Mettez des chaussures plates.
  question: D'où part maintenant la balade des fantômes ?
  terms:
    fountain: [fontaine, jet d'eau]
    bridge: [pont, passerelle]
    museum: [musée]
    castle: [château, forteresse, citadelle]
  source_hash: eabbcacbb11c
  text_hash: 64f296794eb2

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Professeur de poterie : Vos bols seront cuits le 16 janvier, alors émaillez-les d'ici au 12 janvier.
    Professeur de poterie : Pardon, la cuisson est le 23 janvier. Je regardais le cours des enfants.
    Élève : L'atelier n'est pas fermé, ce jour-là ?
    Professeur de poterie : Si, c'est vrai, j'avais recopié le calendrier de l'an dernier. J'ai maintenant la bonne page sous les yeux, et vos bols passent au four le 26 janvier.
  question: À quelle date les bols seront-ils cuits ?
  source_hash: 88b42509b54d
  text_hash: 1cf0fbcc705a

- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Vous avez réservé la pièce pour le 10 avril et le concert pour le 17 avril, et vous nous avez demandé, en cas de changement de distribution, de reporter vos billets de théâtre sur la première représentation avec l'actrice principale. Celle-ci vient de se retirer de toutes les représentations antérieures au 18 avril. Les autres ont lieu le 19 avril, le 22 avril, le 24 avril et le 29 avril. La première d'entre elles a depuis été annulée, et la deuxième a toujours été la soirée de sa doublure. Par ailleurs, l'événement du 17 avril a été repoussé de douze jours. Nous avons suivi votre consigne, et il restait des places à toutes les dates.
  question: Pour quelle date les billets de théâtre du client sont-ils maintenant valables ?
  source_hash: 59f86aa35a2f
  text_hash: 7873c000817c
