- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    Der Ausschuss befasste sich erneut mit dem Geschenk für alle, die beim Schlammlauf ins Ziel kommen. Die im letzten Monat ausgewählten Kerzen fanden unter den Läufern keine Freunde, und alle bekommen stattdessen ein Handtuch. Es gibt mehr Anmeldungen, deshalb wurde die Bestellung von 120 auf 160 erhöht. Der Kassenwart seufzte und unterschrieb.
  question: Welches Geschenk wird für alle bestellt, die ins Ziel kommen, und wie viele Stück?
  terms:
    towel: [Handtuch, Badetuch, Duschtuch, Frotteetuch, -handtuch, -handtücher]
    candle: [Kerze, -kerze]
  reply: Der Ausschuss bestellt 160 Handtücher für alle, die ins Ziel kommen.
  source_hash: 6d19f5733236
  text_hash: 70136e813fea

- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Liebe Schwimmer, entschuldigt die vielen Nachrichten. Das Training morgen früh sollte im See stattfinden, und gestern Abend habe ich es wegen der Wasserpflanzen in den Fluss verlegt. Die Pflanzen sind inzwischen entfernt, also ignoriert diese Verlegung. Was sich tatsächlich ändert, ist der Beginn, nämlich 7:50 Uhr. Die Rettungsschwimmerin schafft es nicht wie üblich um 7:15 Uhr, und ohne sie geht niemand ins Wasser.
  question: Wo findet das morgige Schwimmtraining statt, und um wie viel Uhr beginnt es?
  terms:
    lake: [See, Seeufer, Badesee, Baggersee, Teich, -see]
    river: [Fluss]
  reply: Das morgige Training findet im See statt und beginnt um 7:50 Uhr morgens.
  source_hash: 7b9dc2ea274f
  text_hash: e0352101e41f

- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Laut Saisonplan sollten die Junioren am Dienstag im Wald laufen. Die Senioren bekamen den Strand. Ihr Tag war der Freitag. Seitdem ist die Strecke der Junioren wegen Baumfällarbeiten gesperrt, und die Gruppen haben mit Rücksicht auf den Stundenplan die Tage getauscht. Den Junioren wurde die Wiese angeboten, aber ihre Trainerin sagte, sie nehme sie nur, wenn die Senioren sich weigerten, ihr Gelände zu teilen. Die Senioren murrten eine Stunde lang und waren dann zum Teilen bereit. Einer Bitte der Eltern um den Sonntag wurde stattgegeben, dann zogen die Eltern sie selbst zurück, sodass der Tausch in Kraft bleibt.
  question: Wo laufen die Junioren, und an welchem Wochentag?
  terms:
    beach: [Strand, Meeresufer, Küste, am Meer, -strand]
    forest: [Wald, Forst, Waldgebiet, Waldstück, Wäldchen, Waldstrecke, -wald]
    meadow: [Wiese, Weide, Grasland, -wiese]
  reply: Die Junioren laufen am Freitag am Strand.
  source_hash: 12726b4dced2
  text_hash: f089b0236c83
