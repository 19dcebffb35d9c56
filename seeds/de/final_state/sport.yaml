- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Schlechte Nachrichten, Leute: Das Flutlicht ist ausgefallen, also können wir am Donnerstag um 19:45 Uhr unmöglich trainieren. Der Platzwart hat für uns einen Termin bei Tageslicht gefunden, und wir sind am Sonntag um 10:30 Uhr auf demselben Platz. Bringt beide Trikots und reichlich Wasser mit.
  question: An welchem Wochentag und um wie viel Uhr trainiert die Mannschaft?
  source_hash: 5a0a49f2b09d
  text_hash: 4b224a033e55

- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    Der Herbstlauf des Vereins sollte am Strand stattfinden, sofern die Küstenwache die Strecke genehmigt. Andernfalls sollte er in den Wald verlegt werden, oder ins Stadion, falls auch die Förster Einwände hätten. Die Küstenwache hat uns nun eine Absage erteilt, während die Förster uns schriftlich einen guten Lauf gewünscht haben. Das Picknick danach ist auf jeden Fall am See.
  question: Wo findet der Herbstlauf statt?
  terms:
    beach: [Strand, Meeresufer, Küste, am Meer, -strand]
    forest: [Wald, Forst, Waldgebiet, Waldstück, Wäldchen, Waldstrecke, -wald]
    stadium: [Stadion, Arena, -stadion]
    lake: [See, Seeufer, Badesee, Baggersee, Teich, -see]
  source_hash: 87bf6264b6d8
  text_hash: 4f93a9632975

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Liebe Staffelläufer, laut Programm ist euer Finale um 15:20 Uhr, immer fünfundzwanzig Minuten nach dem Start des Hürdenlaufs. Der Hürdenlauf wurde wegen Regen um eine halbe Stunde nach hinten verschoben, und dann sagte die Sprecherin, er beginne noch einmal vierzig Minuten später. Gerade hat sie sich korrigiert: Die weitere Verzögerung beträgt fünfzehn Minuten, und die vierzig galten für den Weitsprung, der jetzt um 16:30 Uhr ist. Ich habe den Kampfrichter gebeten, mit uns bis 17:00 Uhr zu warten, damit unser Weitspringer mitlaufen kann, und nichts erreicht. Kommt um 15:10 Uhr zu mir ans Zelt.
  question: Um wie viel Uhr beginnt das Staffelfinale?
  source_hash: 88f747ab11aa
  text_hash: c8f2c925c1b5
