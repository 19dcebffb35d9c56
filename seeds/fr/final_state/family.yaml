- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Je sais que j'avais promis à papi un gâteau aux fraises, mais celles du marché étaient moisies, et les cerises coûtent une fortune. Puis la voisine est arrivée avec un sac de citrons de son arbre, alors c'est eux que j'ai mis à la place. Il est en train de refroidir. Tu peux apporter des bougies ?
  question: Quel fruit y a-t-il dans le gâteau de papi ?
  terms:
    strawberry: [fraise]
    cherry: [cerise, griotte, bigarreau]
    lemon: [citron, citronné, citronnée, citronnier]
  source_hash: 45bad68226d2
  text_hash: c7e287100edd

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    C'est moi, n'écoute pas ça sur haut-parleur. La trottinette pour son anniversaire n'est plus dans le garage, parce qu'elle y est allée chercher ses patins. Je l'ai descendue à la cave, mais le carton commençait à ramollir avec l'humidité. Ta mère m'a dit d'essayer le balcon, comme si la petite ne regardait jamais par la fenêtre. Alors je viens de la hisser au grenier, et mon dos me dit qu'elle va y rester.
  question: Où la trottinette est-elle cachée maintenant ?
  terms:
    garage: [garage]
    cellar: [cave, sous-sol, cellier]
    balcony: [balcon, terrasse]
    attic: [grenier, combles, mansarde, galetas, soupente, sous les toits]
  source_hash: 370c3586a50f
  text_hash: fdfffa349e0d

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Sœur : Le déjeuner d'anniversaire de mariage est réservé pour le 6 juin.
    Frère : Je serai à l'étranger. J'ai appelé et je l'ai déplacé au 13 juin.
    Sœur : Je n'avais pas vu, j'ai appelé après toi et je l'ai déplacé au 27 juin.
    Frère : Ils viennent de téléphoner, ils n'y comprennent rien. Ils ont gardé ma modification et pris la tienne pour une deuxième fête. Je leur ai dit d'annuler la mienne.
    Sœur : Oh non. Il y a une minute, je leur ai dit d'annuler la mienne.
    Mère : Ils ont fait les deux, et ces tables sont parties. J'ai pris la seule qui restait, le 20 juin, et que personne ne les rappelle.
    Frère : On pourrait demander pour le jour prévu au départ ? Mon voyage est annulé.
    Mère : Qu'est-ce que je viens de dire ?
  question: À quelle date a lieu le déjeuner d'anniversaire de mariage ?
  source_hash: 05483c349ab9
  text_hash: 958bc3ab9676
