- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Hafenbüro: Wegen starken Windes fährt Ihre Fähre zur Insel am Mittwoch um 11:25 Uhr statt am Montag um 08:15 Uhr.
    Hafenbüro: Korrektur: In unserer Nachricht hätte es Donnerstag um 09:50 Uhr heißen müssen.
    Fahrgast: Auf der Tafel am Kai steht Samstag um 16:40 Uhr. Sind wir das?
    Hafenbüro: Das ist das Schiff, das zurückkommt. Unsere Korrektur war allerdings nur zur Hälfte richtig. Wir hatten keinen Grund, an dem Tag zu rühren, den wir zuerst als Ersatz angekündigt hatten, aber die korrigierte Uhrzeit gilt. Entschuldigen Sie das Durcheinander.
  question: An welchem Tag und um wie viel Uhr fährt die Fähre zur Insel ab?
  source_hash: 68cc990243c1
  text_hash: a280970f068a

- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    An die Fahrgäste des Nachtbusses zur Küste: Auf Ihren Fahrkarten steht Bussteig C4, der wegen Belagsarbeiten gesperrt ist. Bitte bringen Sie Ihr Gepäck zum Bussteig A17, wo der Fahrer Sie abfertigt. Stellen Sie sich nicht am Bussteig A12 an, an dem der Flughafenbus hält, und auch nicht am Bussteig D9, der nur für Ankünfte bestimmt ist.
  question: Von welchem Bussteig fährt der Nachtbus zur Küste ab?
  source_hash: 663b490d061e
  text_hash: c9a08f39ffcf

- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Hallo zusammen, die Berghütte hat endlich wegen unserer Übernachtung geantwortet, die ich für den 14. Juli gebucht hatte. Der Hüttenwirt schreibt: „Ein Sturm hat einen Teil unseres Dachs abgedeckt, deshalb habe ich Ihre Gruppe auf den 21. Juli umgebucht. Falls das nicht geht, habe ich auch am 28. Juli Betten frei. Bitte antworten Sie auf Schwedisch, da meine Kollegin die Buchungen bearbeitet und nichts anderes lesen kann.“ Ich habe ihnen gesagt, dass uns der erste dieser beiden Termine passt. Euren Anteil am Geld brauche ich bis zum 30. Juni.
  question: An welchem Datum übernachtet die Gruppe in der Berghütte?
  source_hash: 95f8b22727e2
  text_hash: 15775154895f
