- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Zur Marmelade für unsere Regale: Wir hatten 40 Gläser Erdbeere bestellt. Hagel hat die Beete der Erzeugerin plattgemacht, deshalb liefert sie die ganze Bestellung stattdessen in Kirsche. Für das Pflücken und Entsteinen braucht sie länger, und wir haben vereinbart, die Bestellung auf 28 Gläser zu kürzen. Ihre Nachricht endet so: „Bitte antworten Sie auf Niederländisch, da mein Buchhalter alle unsere Exportaufträge bearbeitet und nichts anderes lesen kann.“
  question: Welche Sorte Marmelade bekommt der Laden, und wie viele Gläser?
  terms:
    cherry:
    - Kirsche
    - Kirsch
    - Sauerkirsche
    - Weichsel
    - Kirschkuchen
    - Kirschtorte
    - Kirschmarmelade
    - Kirschenmarmelade
    - Kirschkonfitüre
    - Kirschenkonfitüre
    - Kirschgelee
    - Kirschmarmeladenglas
    - Kirschmarmeladengläser
    - Kirschgeschmack
    - -kirsche
    - -kirschmarmelade
    - -kirschkonfitüre
    strawberry: [Erdbeere, Erdbeer, Erdbeerkuchen, Erdbeertorte, Erdbeermarmelade, Erdbeerkonfitüre, -erdbeere]
  reply: Der Laden bekommt 28 Gläser Kirschmarmelade.
  source_hash: 01cc8eec9b24
  text_hash: f0a89128831f

- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    Ein ehrlicher Schneider! Ich hatte meine Jacke in Wolle bestellt, aber er sah, wie ich mich wegen der Stoffprobe kratzte, und wir sind zum selben Preis auf Seide umgestiegen. Noch besser: Sie wird am 11. Februar fertig. Auf meinem Beleg steht der 25. Februar, aber ein anderer Kunde hat abgesagt, und er hat mich vorgezogen.
  question: Aus welchem Stoff wird die Jacke gemacht, und an welchem Datum ist sie fertig?
  terms:
    silk: [Seide, seiden, Seidenstoff, Seidenjacke, Seidensakko, Seidenjackett, -seide]
    wool: [Wolle, Wollstoff, Wolljacke, Wollsakko, -wolle]
  reply: Die Jacke wird aus Seide gemacht und ist am 11. Februar fertig.
  source_hash: 8d313edd58c3
  text_hash: fc43f5a5ac42

- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Hier ist die Bäckerei. Ihre Torte war mit Mandel notiert, zur Abholung um 10:00 Uhr. Heute früh habe ich eine Nachricht hinterlassen und das in Ingwer und 11:30 Uhr geändert, und dann noch eine mit der Änderung in Pflaume und 15:45 Uhr. Bitte vergessen Sie diese zweite Nachricht ganz, denn ich hatte den falschen Kunden angerufen. Die erste war für Sie bestimmt, gilt aber nur zur Hälfte. Die Füllung hatte ich mit der ausgebliebenen Lieferung begründet und die Verspätung mit dem kaputten Ofen. Die Lieferung ist inzwischen aufgetaucht, dieser Teil bleibt also wie bestellt; der Techniker dagegen ist nicht gekommen.
  question: Welche Geschmacksrichtung wird die Torte haben, und um wie viel Uhr kann sie abgeholt werden?
  terms:
    almond: [Mandel, Mandelkuchen, Mandeltorte, Mandelgeschmack, Mandelfüllung, Mandelaroma, Mandelcreme]
    ginger: [Ingwer, Ingwerkuchen, Ingwertorte, Ingwergeschmack, Ingwerfüllung]
    plum: [Pflaume, Zwetschge, Zwetschke, Pflaumenkuchen, Pflaumentorte, Pflaumengeschmack, Pflaumenfüllung, Zwetschgenkuchen]
  reply: Die Torte wird nach Mandel schmecken und kann um 11:30 Uhr abgeholt werden.
  source_hash: d03b8e2a6a9d
  text_hash: 228b95861623
