- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Ich hoffe, du bist stolz auf dich, Schwesterchen. Bevor dein Teleskop kam, war ich ein ehrbarer Mann, der früh zu Bett ging. Jetzt stehe ich bis zum Morgengrauen im Hof, mein Essen wird kalt, und die Nachbarn wechseln die Straßenseite, um meinen Vorträgen über den Mond zu entgehen. Du hast meinen Ruhestand ruiniert. Ich habe schon ein weiteres Objektiv bestellt, und auch dafür mache ich dich verantwortlich.
  question: Gefällt dem Bruder das Geschenk?
  reply: Ja. Seine Klagen sind ein Scherz, denn er benutzt das Teleskop die ganze Nacht und hat ein weiteres Objektiv bestellt.
  source_hash: e46013690ea3
  text_hash: c4839f887896

- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Hier ist dein Onkel. Schon wieder ein Umzug? Das ist das vierte Mal in drei Jahren, und nach dem Klavier habe ich geschworen, dass ich meine letzte Kiste für dich getragen habe. Meine Knie hassen dich. Mein Lieferwagen hasst dich. Ich stehe am Sonntag um acht vor der Tür, also hab alles gepackt, und wehe, es gibt keinen Kaffee.
  question: Wird der Onkel beim Umzug helfen?
  reply: Ja. Er murrt, sagt aber, dass er am Sonntag um acht vor der Tür steht.
  source_hash: 4c4a838c65cc
  text_hash: 68a58b8230b2

- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Mein Schatz, natürlich kannst du den Ring meiner Mutter für den Antrag haben. Ich habe immer gesagt, dass er dir gehören soll, so steht es in meinem Testament, und nichts macht mich glücklicher, als ihn mir an ihrer Hand vorzustellen. Du bekommst ihn noch an dem Tag, an dem ich ihn nicht mehr brauche. Der Arzt sagt übrigens, ich hätte das Herz einer Fünfzigjährigen. Da du den Antrag am Samstag machst, schicke ich dir die Adresse eines sehr guten Juweliers.
  question: Wird die Person, die den Antrag macht, für Samstag einen anderen Ring brauchen?
  reply: Ja. Sie will den Ring erst nach ihrem Tod weitergeben und verweist für Samstag auf einen Juwelier.
  source_hash: 50e79d08a98e
  text_hash: 25a9b5d6c78c
  accepted: [value-lost]
