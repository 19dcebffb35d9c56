- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Ich weiß, ich hatte Opa einen Kuchen mit Erdbeeren versprochen, aber die auf dem Markt waren schimmelig, und Kirschen kosten ein Vermögen. Dann stand die Nachbarin mit einer Tüte Zitronen von ihrem Baum vor der Tür, also sind stattdessen die hineingekommen. Er kühlt gerade ab. Kannst du Kerzen mitbringen?
  question: Welche Frucht ist in Opas Kuchen?
  terms:
    strawberry: [Erdbeere, Erdbeer, Erdbeerkuchen, Erdbeertorte, Erdbeermarmelade, Erdbeerkonfitüre, -erdbeere]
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
    lemon: [Zitrone, Zitronenkuchen, Zitronentorte, Limone, -zitrone]
  source_hash: 45bad68226d2
  text_hash: e00e895f76d2

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Ich bin's, hör das nicht über Lautsprecher ab. Der Roller für ihren Geburtstag steht nicht mehr in der Garage, weil sie dort nach ihren Rollschuhen gesucht hat. Ich habe ihn in den Keller gebracht, aber der Karton wurde von der Feuchtigkeit langsam weich. Deine Mutter meinte, ich solle es mit dem Balkon versuchen, als ob das Kind nie aus dem Fenster schaute. Also habe ich ihn gerade auf den Dachboden geschleppt, und mein Rücken sagt, da bleibt er.
  question: Wo ist der Roller jetzt versteckt?
  terms:
    garage: [Garage, Carport, -garage]
    cellar: [Keller, Kellerraum, Kellergeschoss, Untergeschoss, Souterrain, -keller]
    balcony: [Balkon, Terrasse, -balkon, -terrasse]
    attic: [Dachboden, Speicher, Dachgeschoss, Dachkammer, Mansarde, Estrich, Spitzboden, unter dem Dach, unterm Dach, -dachboden, -speicher]
  source_hash: 370c3586a50f
  text_hash: 161c4eb5ac30

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Schwester: Das Mittagessen zum Hochzeitstag ist für den 6. Juni reserviert.
    Bruder: Da bin ich im Ausland. Ich habe angerufen und es auf den 13. Juni verlegt.
    Schwester: Das hatte ich nicht gesehen, ich habe nach dir angerufen und es auf den 27. Juni verlegt.
    Bruder: Sie haben sich gerade gemeldet, ganz verwirrt. Sie haben meine Änderung behalten und deine für eine zweite Feier gehalten. Ich habe ihnen gesagt, sie sollen meine stornieren.
    Schwester: Oh nein. Vor einer Minute habe ich ihnen gesagt, sie sollen meine stornieren.
    Mutter: Sie haben beides getan, und die Tische sind weg. Ich habe den einzigen genommen, der noch frei war, am 20. Juni, und niemand ruft dort noch einmal an.
    Bruder: Könnten wir nach dem ursprünglichen Tag fragen? Meine Reise fällt aus.
    Mutter: Was habe ich gerade gesagt?
  question: An welchem Datum ist das Mittagessen zum Hochzeitstag?
  source_hash: 05483c349ab9
  text_hash: dbea996a629c
