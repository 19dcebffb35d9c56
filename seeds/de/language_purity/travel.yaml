- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    An die Gäste, die den morgigen Ritt durch die Dünen gebucht haben: Sie reiten auf Kamelen, da die Pferde, die wir Ihnen versprochen hatten, gerade beschlagen werden. Wegen der Hitze brechen wir um 6:20 Uhr morgens auf statt um 9:45 Uhr. Bringen Sie einen Hut mit, und füllen Sie Ihre Flasche am Brunnen.
  question: Auf welchen Tieren reiten die Gäste, und um wie viel Uhr brechen sie auf?
  terms:
    camel: [Kamel, Dromedar, Trampeltier, Kamelritt, Kamelreiten, Kameltour, Kamelrücken, -kamel]
    horse: [Pferd, Pony, Pferderücken, -pferd]
  reply: Die Gäste reiten auf Kamelen und brechen um 6:20 Uhr morgens auf.
  source_hash: fb3a1fcd7b72
  text_hash: 38c3ac4ebf8f

- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Hallo, hier ist Ihre Reiseleitung. Unser Flugzeug kann wegen Nebel nicht starten, also reisen wir mit dem Zug weiter. Moment, ich höre gerade, der ist voll, und man hat uns alle auf ein Schiff gebucht. Vergessen Sie Ausgang B3 auf Ihren Fahrscheinen, und kommen Sie zu mir an Ausgang D8. Vor einer Minute habe ich D18 geschrieben, aber da ist mir der Daumen verrutscht. Ihre Koffer werden für Sie hingebracht.
  question: Wie reist die Gruppe weiter, und an welchem Ausgang soll sie sich treffen?
  terms:
    ship: [Schiff, Boot, Fähre, Dampfer, Seeweg, Wasserweg, Schiffsreise, Schifffahrt, -schiff, -boot, -fähre]
    plane: [Flugzeug, Flieger, Luftweg, -flugzeug]
    train: [Zug, Bahn, Eisenbahn, Schnellzug, Nachtzug]
  reply: Die Gruppe reist mit dem Schiff weiter und soll sich an Ausgang D8 treffen.
  source_hash: 8d5b5b017230
  text_hash: 26affe1470ea

- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Ihre Wanderung sollte am 12. August beginnen, mit einer ersten Nacht im Zelt. Dann haben wir diese Nacht aufgewertet und ins Kloster verlegt. Gestern habe ich Ihnen gesagt, dass die Mönche keinen Platz hätten und Sie in der Mühle schlafen würden und dass sich der Beginn um fünf Tage verzögern würde. Mein Kollege weist mich darauf hin, dass das volle Haus Ihre letzte Nacht betrifft, nicht Ihre erste, bitte ignorieren Sie also diesen Wechsel der Unterkunft. Die Verzögerung gibt es wirklich, aber der Führer hat inzwischen drei dieser Tage wieder hereingeholt, indem er auf eine Hochzeit verzichtet.
  question: Wo wird die erste Nacht der Wanderung verbracht, und an welchem Datum beginnt die Wanderung?
  terms:
    monastery: [Kloster, Abtei, Konvent, Tempel, Klosteranlage, -kloster]
    tent: [Zelt, Pavillon, -zelt]
    mill: [Mühle, -mühle]
  reply: Die Wanderung beginnt am 14. August, und die erste Nacht wird im Kloster verbracht.
  source_hash: 03cc4a206a81
  text_hash: 4319403c6bf7
