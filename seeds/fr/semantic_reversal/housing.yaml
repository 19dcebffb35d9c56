- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Cher propriétaire,
    Merci infiniment de m'avoir envoyé des hommes avec des marteaux à l'aube, mon jour de congé. Quel réveil. Je vous avais supplié d'obtenir le passage le plus tôt possible, avec la tempête qui approchait, et ils ont terminé et balayé l'escalier avant la première goutte. Il a plu à verse toute la nuit et mes seaux sont restés dans le placard. Je ne manquerai pas de m'en souvenir au moment de renouveler le bail.
  question: Le locataire est-il satisfait de la façon dont la réparation a été gérée ?
  reply: Oui. Les remerciements sont sincères, car le locataire avait demandé un passage au plus tôt et la réparation a empêché la pluie d'entrer.
  source_hash: cf55064adbf9
  text_hash: cd2330b2e56a

- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Locataire du deuxième : La gérante a promis que le chauffage serait réparé d'ici l'hiver. Elle avait l'air très sincère. Vous pensez que ça se fera ?
    Locataire du cinquième : J'ai toute confiance en elle. C'est tout aussi certain que le nouvel ascenseur.
    Locataire du deuxième : Je n'ai emménagé que le mois dernier. Quand l'a-t-elle promis, celui-là ?
    Locataire du cinquième : Quand j'attendais mon fils. C'est lui qui me monte les courses par l'escalier, maintenant.
  question: La locataire du cinquième croit-elle que le chauffage sera réparé d'ici l'hiver ?
  reply: Non. Elle le compare à un ascenseur promis il y a de nombreuses années et jamais installé.
  source_hash: e0b3519639c1
  text_hash: bbc02247fdbf

- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Tu voulais savoir ce que papa a pensé du mur que tu as construit, et s'il fallait te vexer. N'oublie pas qu'il a été maçon pendant quarante ans, et qu'il a dit de la cathédrale qu'elle était « assez propre ». D'un travail qui lui déplaît, il dit toujours que c'est « très joli », puis il parle du temps qu'il fait. Eh bien, il a longé le tien deux fois avec son niveau, très lentement, et il a dit : « J'ai vu pire. » J'ai demandé si c'était très joli. « Je ne dirais pas ça », a-t-il répondu, et il a demandé qui t'avait appris.
  question: Le père a-t-il une haute opinion du mur ?
  reply: Oui. Venant de lui, une remarque faite du bout des lèvres est un grand éloge, et il a refusé la formule qu'il réserve au travail qui lui déplaît.
  source_hash: 42576aa94a85
  text_hash: 005e85c383e2
