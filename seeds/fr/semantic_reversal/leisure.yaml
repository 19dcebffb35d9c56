- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Merci d'avoir permis à notre revue de lire vos poèmes. Ils ont fait le tour de toute la rédaction, et celui sur le bac nous a tous émus. Un travail de cette qualité mérite un éditeur disposant de plus de place que nous, et nous sommes certains que vous en trouverez un bientôt. Nous vous retournons le manuscrit avec toute notre admiration.
  question: La revue va-t-elle publier les poèmes ?
  reply: Non. Malgré les compliments, elle renvoie le manuscrit et suggère de trouver un autre éditeur.
  source_hash: 9b628230065b
  text_hash: b1b69493e010

- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Une fanfare qui répète dans ma grange ? C'est la pire idée que j'aie entendue de l'année. Les poules vont arrêter de pondre, et je suis venu à la campagne pour avoir la paix. Je l'ai dit à votre chef, et ma femme est de mon avis. L'interrupteur est derrière le foin, la clé est sous le seau bleu, et quiconque soufflera encore après dix heures du soir aura affaire à moi.
  question: La fanfare devra-t-elle chercher un autre endroit pour répéter ?
  reply: Non. Le fermier se plaint, mais il dit à la fanfare où est la clé et quand arrêter de jouer.

  source_hash: a4d764a216d2
  text_hash: 94e72304ec99
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Secrétaire du club : On s'est plaint que la nouvelle est trop forte pour le groupe du soir. Dois-je la faire passer au week-end ?
    Doyen du club : Trop forte ? C'est un fléau. Vingt ans sans défaite, et voilà que je perds chaque semaine contre une gamine avec une sucette. Je n'en dors plus. J'ai dû rouvrir des livres que je n'avais pas touchés depuis ma jeunesse, et ma femme dit que je me suis remis à siffloter. Déplacez donc ce petit monstre, et dites-moi à quelle heure commence le groupe du week-end, que je puisse changer mes horaires de travail.
  question: Le doyen du club veut-il arrêter de jouer contre la fillette ?
  reply: Non. Ses plaintes sont affectueuses, et il changerait ses horaires de travail pour la suivre dans le groupe du week-end.
  source_hash: 6f0ec519d29d
  text_hash: b99262c4609f
