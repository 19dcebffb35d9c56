- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    C'est encore ta tante, au sujet de la photo de famille. Oublie la plage, parce que le fauteuil roulant de papi s'enfonce dans le sable. Nous avions ensuite choisi le pont, mais il est couvert d'échafaudages, alors nous la ferons prendre près de la fontaine. Le photographe nous a aussi décalés de 10 h 30 à 17 h 15, quand la lumière est plus douce. Repasse ta chemise, et apporte un peigne pour les jumeaux.
  question: Où et à quelle heure la photo de famille sera-t-elle prise ?
  terms:
    fountain: [fontaine, jet d'eau]
    beach: [plage, bord de mer, bord de la mer, rivage]
    bridge: [pont, passerelle]
  reply: La photo de famille sera prise près de la fontaine à 17 h 15.
  source_hash: 83cfb908fa1f
  text_hash: 79f3f1607749

- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Mon trésor, le dîner d'anniversaire aura finalement lieu dimanche, parce que ton frère doit travailler samedi, le jour où nous comptions le faire. Je t'avais promis de l'agneau, mais le boucher n'en avait pas qui vaille la peine, alors je fais rôtir un canard. Viens avec de l'appétit, et rapporte-moi ma grande casserole.
  question: Que fera-t-on rôtir pour le dîner d'anniversaire, et quel jour de la semaine ce dîner a-t-il lieu ?
  terms:
    duck: [canard, caneton, canette, cane]
    lamb: [agneau, mouton, gigot]
  reply: On fera rôtir un canard pour le dîner d'anniversaire de dimanche.
  source_hash: 8cf97e584ea5
  text_hash: 134d4fee497d

- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Entre cousins, nous nous étions mis d'accord sur un miroir pour le mariage, à 60 euros chacun. Puis nous avons choisi un berceau à la place, à 75 euros chacun, avec une règle : si quelqu'un de la famille en avait déjà acheté un, nous offririons une bibliothèque et chacun ajouterait 10 euros à cette part. Notre tante a juré qu'elle n'avait rien acheté, alors j'ai failli commander. Il s'avère qu'elle parlait au pied de la lettre : c'est son mari qui l'a acheté, et il est caché dans leur garage, avec ses petits patins à bascule. Il a proposé de le rendre, mais nous n'avons pas voulu en entendre parler. Le plus jeune voulait revenir à la première part et a été mis en minorité.
  question: Qu'offriront les cousins, et combien chacun paiera-t-il ?
  terms:
    bookcase: [bibliothèque, étagère, rayonnage, meuble à livres, armoire à livres]
    mirror: [miroir, glace]
    cradle: [berceau, lit de bébé, lit pour bébé, couffin]
  reply: Les cousins offriront une bibliothèque, et chacun paiera 85 euros.
  source_hash: 986a7b776083
  text_hash: 0bf1162ee42d
