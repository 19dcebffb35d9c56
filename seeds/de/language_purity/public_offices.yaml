- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Sehr geehrter Antragsteller, wir hatten Ihnen geschrieben, dass die diesjährigen Angelscheine in der Bibliothek ausgegeben werden. Dort wird die Decke repariert, deshalb empfangen unsere Mitarbeiter Sie stattdessen in einem beheizten Zelt. Bitte kommen Sie am 23. Januar. Der frühere Termin, der 9. Januar, entfällt, weil die Marken nicht eingetroffen sind.
  question: Wo werden die Angelscheine ausgegeben, und an welchem Datum?
  terms:
    tent: [Zelt, Pavillon, -zelt]
    library: [Bibliothek, Bücherei, Lesesaal, -bibliothek, -bücherei]
  reply: Die Angelscheine werden am 23. Januar in einem beheizten Zelt ausgegeben.
  source_hash: 715f7c7854fc
  text_hash: 97440e8206d2

- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    Der Gemeinderat hatte für den Kanalweg 45 Bäume bewilligt, allesamt Kiefern. Der Gärtner erklärte, dass ihre Wurzeln in so nassem Boden faulen würden, und die Mitglieder einigten sich darauf, Weiden zu pflanzen. Da diese ausladender wachsen, wurde die Zahl auf 34 gesenkt. Die gesonderte Pflanzung von 60 Zypressen auf dem Friedhof erfolgt wie geplant. Die Beschwerde eines Anwohners über fallendes Laub wurde zur Kenntnis genommen.
  question: Welche Art von Bäumen wird am Kanalweg gepflanzt, und wie viele?
  terms:
    willow: [Weide, Weidenbaum, Trauerweide, -weide]
    pine: [Kiefer, Kiefernbaum, Föhre, Pinie, -kiefer]
  reply: Der Gemeinderat lässt am Kanalweg 34 Weiden pflanzen.
  source_hash: 1961555cf1ea
  text_hash: b0c5b12cdc77

- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Sehr geehrter Händler, Sie haben beantragt, ab dem 1. Juli Honig zu verkaufen. Das Marktamt hat Ihnen stattdessen eine Erlaubnis für Eier erteilt, da diese Sparte weniger überlaufen ist, und Ihren Beginn auf den 8. Juli verschoben. Auf Ihren Widerspruch hin hat die Stellvertreterin die Ware in Käse und den Beginn auf den 15. Juli geändert. Das Gericht hat nun festgestellt, dass die Stellvertreterin nicht befugt war, über Widersprüche zu entscheiden, sodass ihre Entscheidung in vollem Umfang nichtig ist. Nach eigener Prüfung der Entscheidung des Amtes erteilt es Ihnen stattdessen die Erlaubnis für die von Ihnen beantragte Ware, bestätigt aber den Aufschub. Ein weiteres Rechtsmittel ist nicht möglich.
  question: Was darf der Händler jetzt verkaufen, und ab welchem Datum?
  terms:
    honey: [Honig, Honigverkauf, Honigstand, -honig]
    eggs: [Eier, Eierverkauf, Hühnereier]
    cheese: [Käse, Käseverkauf, -käse]
  reply: Der Händler darf ab dem 8. Juli Honig verkaufen.
  source_hash: f672995c556f
  text_hash: 926da2cde230
