- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Votre invitation à prononcer le discours d'ouverture de la conférence du personnel a illuminé ma semaine, et j'accepte le compliment de tout cœur. Vous pouvez compter sur ma présence dès la première minute. C'est exactement le discours que j'ai toujours voulu entendre de la bouche de quelqu'un qui nous a rejoints récemment, et il se trouve que la jeune ingénieure de mon équipe est libre ce matin-là. N'hésitez pas à imprimer le programme une fois que vous lui aurez parlé. Gardez-moi une place au premier rang, où je compte écouter chaque mot et applaudir plus fort que tout le monde.
  question: La personne qui écrit accepte-t-elle de prononcer le discours d'ouverture ?
  reply: Non. Elle ne viendra que pour écouter et propose une jeune ingénieure comme oratrice.
  source_hash: d8a668d2683f
  text_hash: 593ff5dbacdd

- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Au cher collègue qui n'arrête pas de manger mon déjeuner : espèce de monstre, tu as encore frappé. Cela fait cinq fois ce mois-ci. Je dois manger en prenant mes médicaments, et hier j'ai été au bord du malaise tout l'après-midi. Je l'ai signalé au responsable, et j'attends un remboursement.
  question: La personne qui écrit est-elle en colère contre le collègue ?
  reply: Oui. La plainte est réelle, car elle a frôlé le malaise, a prévenu le responsable et veut être remboursée.
  source_hash: f445f5878cda
  text_hash: 23ecaca5e1b4

- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Vous me demandez si notre ancien comptable serait un bon choix pour tenir vos comptes. Quel plaisir de repenser à lui. Il n'oubliait jamais un anniversaire, et les plantes du bureau ne sont plus les mêmes depuis son départ. Ses chiffres étaient toujours soigneusement écrits, et bon nombre d'entre eux correspondaient à ceux de la banque. Je connais peu de gens qui acceptent une correction avec autant de bonne humeur, ou qui en aient autant l'habitude.
  question: La personne qui écrit considère-t-elle cet homme comme un comptable compétent ?
  reply: Non. Elle ne loue que ses habitudes agréables et laisse entendre que ses chiffres étaient souvent faux.
  source_hash: 8fe522ca8f12
  text_hash: 10b931dfb1a3
