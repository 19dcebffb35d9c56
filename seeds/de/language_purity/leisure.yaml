- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    Der Herbstausflug des Wandervereins war als Wanderung zum Wasserfall am 12. September angekündigt. Letzte Woche haben wir beschlossen, stattdessen zur Höhle zu gehen, falls die Trittsteine bei der heutigen Besichtigung noch unter Wasser stehen. Unabhängig davon sollte der Ausflug auf den 26. September rutschen, sofern der Bauer nicht verspricht, seinen Stier von dem gemeinsamen Weg zu holen, mit dem jede Route beginnt. Die Wegewartin ist gerade zurückgekommen. Der Fluss ist deutlich gesunken, allerdings nicht genug, um auch nur einen Stein freizulegen. Der Bauer war reizend, gab ihr eine Tüte Birnen und versprach nichts.
  question: Wohin geht der Ausflug jetzt, und an welchem Datum?
  terms:
    cave: [Höhle, Grotte, Höhlenwanderung, Höhlenausflug, -höhle, -grotte]
    waterfall: [Wasserfall, Kaskade]
  reply: Der Ausflug geht am 26. September zur Höhle.
  source_hash: 9b1f7473f2a4
  text_hash: 09758bb62530

- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Im kostenlosen Anfängerkurs wird in diesem Halbjahr Trommel unterrichtet. In unserem Faltblatt steht Flöte, aber diese Lehrerin ist weggezogen. Um die Schachspieler nebenan zu schonen, wurde der Beginn von 18:00 Uhr auf 19:40 Uhr verschoben. Instrumente werden verliehen, und Ohrstöpsel sind im Glas neben der Tür.
  question: Welches Instrument wird im Anfängerkurs unterrichtet, und um wie viel Uhr beginnt er?
  terms:
    drum:
    - Trommel
    - Schlagzeug
    - Perkussion
    - Percussion
    - Schlaginstrument
    - Trommelspiel
    - Trommelunterricht
    - Trommelkurs
    - Schlagzeugspiel
    - Schlagzeugunterricht
    - Schlagzeugkurs
    - Trommeln
    - -trommel
    flute: [Flöte, Querflöte, Blockflöte, -flöte]
  reply: Im Anfängerkurs wird Trommel unterrichtet, und er beginnt um 19:40 Uhr.
  source_hash: f21dd164bef2
  text_hash: 513d601cb20d

- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Für das Abendessen am Lagerfeuer hatte ich gesagt, ich koche eine Suppe aus Kürbissen, wenn der Schrebergarten genug davon hergibt, und sonst eine aus Zwiebeln. Nun, ich habe gerade mehr nach Hause gekarrt, als ich heben kann, die Frage ist also geklärt. Ich koche jetzt für 26 Personen. Auf der Liste an der Tür des Vereinsheims steht 18, aber sie wurde geschrieben, bevor die Kanufahrer fragten, ob sie dazukommen dürfen.
  question: Was für eine Suppe wird gekocht, und für wie viele Personen?
  terms:
    pumpkin: [Kürbis, Kürbisse, Kürbissuppe, Kürbiscremesuppe, Kürbiseintopf, -kürbis, -kürbissuppe]
    onion: [Zwiebel, Zwiebelsuppe]
  reply: Es wird Kürbissuppe für 26 Personen gekocht.
  source_hash: 966405a4a961
  text_hash: 7152ec655e9b
