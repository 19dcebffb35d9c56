- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    Hier ist noch mal deine Tante, wegen des Familienfotos. Vergiss den Strand, denn Opas Rollstuhl versinkt im Sand. Wir hatten uns dann auf die Brücke geeinigt, aber die ist eingerüstet, also lassen wir es am Brunnen machen. Der Fotograf hat uns außerdem von 10:30 Uhr auf 17:15 Uhr verlegt, wenn das Licht weicher ist. Bügle dein Hemd, und bring einen Kamm für die Zwillinge mit.
  question: Wo und um wie viel Uhr wird das Familienfoto gemacht?
  terms:
    fountain: [Brunnen, Springbrunnen, Fontäne, -brunnen]
    beach: [Strand, Meeresufer, Küste, am Meer, -strand]
    bridge: [Brücke, Steg, -brücke]
  reply: Das Familienfoto wird um 17:15 Uhr am Brunnen gemacht.
  source_hash: 83cfb908fa1f
  text_hash: a46b78ac7a60

- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Schatz, das Geburtstagsessen ist jetzt am Sonntag, weil dein Bruder am Samstag arbeiten muss, an dem wir es eigentlich machen wollten. Ich hatte dir Lamm versprochen, aber der Metzger hatte keins, das sich gelohnt hätte, also brate ich eine Ente. Komm hungrig, und bring mir meinen großen Kochtopf zurück.
  question: Was wird für das Geburtstagsessen gebraten, und an welchem Wochentag ist das Essen?
  terms:
    duck: [Ente, Entenbraten, Entenfleisch, Bratente, Flugente, Wildente, -entenbraten]
    lamb: [Lamm, Lammbraten, Lammfleisch, Lammkeule, Hammel, Hammelfleisch]
  reply: Für das Geburtstagsessen am Sonntag wird eine Ente gebraten.
  source_hash: 8cf97e584ea5
  text_hash: 27c20a78f579

- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Wir Cousins hatten uns für die Hochzeit auf einen Spiegel geeinigt, für 60 Euro pro Kopf. Dann wählten wir stattdessen eine Wiege, für 75 Euro pro Kopf, mit einer Regel: Falls jemand aus der Verwandtschaft schon eine gekauft hätte, würden wir ein Bücherregal schenken und jeder 10 Euro auf diesen Anteil drauflegen. Unsere Tante schwor, sie habe nichts gekauft, also hätte ich beinahe bestellt. Wie sich zeigt, nahm sie es ganz genau: Ihr Mann hat sie gekauft, und sie steht versteckt in ihrer Garage, samt den kleinen Kufen. Er bot an, sie zurückzugeben, aber davon wollten wir nichts hören. Der Jüngste wollte zum ersten Anteil zurück und wurde überstimmt.
  question: Was schenken die Cousins, und wie viel zahlt jeder?
  terms:
    bookcase: [Bücherregal, Regal, Bücherschrank, Bücherbord, Büchergestell, Bücherwand, -regal]
    mirror: [Spiegel, -spiegel]
    cradle: [Wiege, Babybett, Kinderbett, Babybettchen, -wiege]
  reply: Die Cousins schenken ein Bücherregal, und jeder zahlt 85 Euro.
  source_hash: 986a7b776083
  text_hash: befb92864463
