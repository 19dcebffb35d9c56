- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Liebe Kolleginnen und Kollegen, bitte reichen Sie die letzten Spesenabrechnungen dieses Jahres bis zum 12. Dezember ein. Im Mitarbeiterhandbuch steht der 20. Dezember, aber die Buchhaltung stellt auf ein neues Programm um und braucht die zusätzliche Zeit. Genehmigte Abrechnungen werden wie üblich am 29. Dezember ausgezahlt.
  question: Bis zu welchem Datum müssen die Spesenabrechnungen eingereicht werden?
  source_hash: 881a5ea2347e
  text_hash: 395ad68b2fa7

- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    Das Team zog Bilanz über seine wöchentliche Planungsbesprechung, die bis zum Frühjahr am Dienstag stattfand. Dann wurde sie am Freitag erprobt, an dem die halbe Belegschaft von zu Hause arbeitet, und danach am Montag, an dem die Verkaufszahlen noch nicht vorliegen. Die Grafikerin schlug vor, es einmal mit Mittwoch zu versuchen. Die anderen hatten genug von Experimenten, und es wurde beschlossen, zu der Regelung zurückzukehren, die vor beiden Versuchen galt.
  question: An welchem Wochentag findet die Planungsbesprechung von nun an statt?
  source_hash: 813207f52229
  text_hash: e6efe3794ec2

- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Schichtleiter: Die Nachtschicht übernimmt diese Woche am Montag der Schweißer, am Donnerstag der Tischler, am Samstag der Elektriker und am Sonntag die Auszubildende.
    Schweißer: Der Tischler und ich haben die Nächte getauscht.
    Tischler: Und die, die ich von ihm bekommen habe, habe ich inzwischen mit dem Elektriker getauscht.
    Auszubildende: Ich habe mit dem Schweißer getauscht und nehme die Nacht, die er nach alldem hatte.
    Schichtleiter: Die Auszubildende kann in dieser Nacht nicht arbeiten, sie hat am nächsten Morgen Berufsschule. Ihr Tausch ist ungültig, die anderen bleiben bestehen.
    Elektriker: Könnte ich meinen dann auch rückgängig machen? Der Besuch meiner Schwester fällt aus.
    Tischler: Tut mir leid, ich habe jetzt schon Konzertkarten gekauft.
  question: An welchem Wochentag hat der Tischler Nachtschicht?
  source_hash: f2bb63912c25
  text_hash: 64a22cd0101c
