- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    Der Stundenplan für dieses Halbjahr sieht für den Unterstufenchor die Bibliothek und für den Oberstufenchor die Mensa vor. Nach Beschwerden von Schülern, die für Prüfungen lernen, wurden die beiden Chöre gebeten, die Räume zu tauschen, und haben das auch getan. Da es zwischen den Bücherregalen dadurch nur noch lauter wurde, sind die Großen nun in die Turnhalle weitergeschickt worden. Eltern, die Kinder aus einem der beiden Chöre abholen, warten bitte im Hof.
  question: Wo probt der Unterstufenchor jetzt?
  terms:
    canteen: [Mensa, Kantine, Speisesaal, Speiseraum, Esssaal, Essraum, Essenssaal, Cafeteria, Refektorium, -mensa, -kantine, -cafeteria, -speisesaal]
    library: [Bibliothek, Bücherei, Lesesaal, -bibliothek, -bücherei]
    gym: [Turnhalle, Sporthalle, Turnsaal, Fitnessraum, Gymnastikhalle, -turnhalle, -sporthalle]
    courtyard: [Hof, Innenhof, Schulhof, Pausenhof]
  source_hash: a7067dd4be08
  text_hash: 4fa8b9d0bcfe

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Liebe Eltern, der Ausflug zum Bauernhof kostet dank einer Spende des Elternvereins jetzt 14 Euro pro Kind. Bitte ignorieren Sie den Betrag von 22 Euro auf der Einverständniserklärung. Erwachsene, die mitkommen, zahlen 9 Euro, und ein Verpflegungspaket kann für 5 Euro gesondert bestellt werden.
  question: Wie viel Euro kostet der Ausflug zum Bauernhof pro Kind?
  source_hash: 3eadf3a7bc7f
  text_hash: 387a25e39e21

- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Ihre Tochter hat die Leihinstrumente der Schule in diese Rangfolge gebracht: Trompete, Geige, Flöte, Trommel. Jedes Kind bekommt seinen höchsten noch verfügbaren Wunsch, in der Reihenfolge, in der die Formulare bei uns eingegangen sind. Das letzte Exemplar ihres Erstwunschs ging an einen Jungen, dessen Formular einen Tag vor ihrem abgestempelt worden war, also merkten wir ihren Zweitwunsch vor, stellten dann einen Riss daran fest und gingen zu ihrem Drittwunsch über. Die Sekretärin hat nun entdeckt, dass das Formular Ihrer Tochter drei Tage ungestempelt in unserem Briefkasten lag, und die Schulleitung besteht darauf, dass wir die Liste nach dem tatsächlichen Eingang neu erstellen. Das Formular des Jungen wurde gleich bei der Abgabe abgestempelt. Das Instrument mit dem Riss ist außerdem repariert worden.
  question: Welches Instrument bekommt die Tochter?
  terms:
    trumpet: [Trompete, -trompete]
    violin: [Geige, Violine]
    flute: [Flöte, Querflöte, Blockflöte, -flöte]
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
  source_hash: 32bc48f3b8f8
  text_hash: a7a7348b7873
