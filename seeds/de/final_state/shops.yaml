- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Laut Ihrem Beleg wird der Kleiderschrank am 8. Oktober geliefert. Leider kamen die Spiegeltüren mit Sprüngen an, und der Lieferant sagte neue für den 13. Oktober zu, verschob das dann aber um vier Tage nach hinten. Wir liefern drei Tage, nachdem die Türen bei uns eingetroffen sind, wobei jeder Kalendertag zählt. Sie haben gefragt, ob wir den Korpus am 15. Oktober bringen und die Türen später einsetzen könnten, aber unsere Monteure nehmen nur das ganze Möbelstück mit. Heute Morgen hat der Lieferant bestätigt, dass die Türen einen Tag vor seinem geänderten Termin hier eintreffen. Ihr Nachttisch ist nicht betroffen und kommt weiterhin am 11. Oktober.
  question: An welchem Datum wird der Kleiderschrank geliefert?
  source_hash: 8a0f1dbcbed9
  text_hash: 3730a6f79899

- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Guten Tag, hier ist der Schuster, es geht um die Stiefel, die Sie am 3. Februar abgegeben haben. Auf Ihrem Abholschein steht, dass sie am 9. Februar fertig sein sollten, aber man hat mir die falschen Sohlen geschickt, und ich musste neu bestellen. Das tut mir leid. Sie können sie am 17. Februar abholen, und neue Schnürsenkel lege ich dazu.
  question: An welchem Datum sind die Stiefel fertig?
  source_hash: da2eead94b46
  text_hash: e52779cf19ff

- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Drei Sterne. Ich habe dieses Sofa in Grau bestellt und einen Monat später erfahren, dass der Stoff nicht mehr hergestellt wird. Ich gab mich mit Gelb zufrieden, und geliefert wurde Rot. Fairerweise muss ich sagen, dass der Geschäftsführer persönlich vorbeikam, es abholen ließ und mich noch einmal wählen ließ. Das grüne, das letzte Woche kam, ist sehr bequem, und ich behalte es.
  question: Welche Farbe hat das Sofa, das der Verfasser der Bewertung jetzt hat?
  terms:
    grey: [grau, -grau]
    yellow: [gelb, -gelb]
    red: [rot, -rot]
    green: [grün, -grün]
  source_hash: eadf65d324ca
  text_hash: 117f61c497e8
