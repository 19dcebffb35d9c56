- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Du hast mich um mein Gesamturteil über deinen Geschichtsaufsatz gebeten. Die Ränder sind sehr gleichmäßig, der Titel ist richtig geschrieben, und die Seiten sind fest zusammengeheftet. Er hat außerdem zweifellos die verlangte Länge. Ich habe gründlich nach weiteren Stärken gesucht und kann hinzufügen, dass er pünktlich abgegeben wurde.
  question: Hält die Lehrkraft den Aufsatz für gut?
  reply: Nein. Die Lehrkraft lobt nur Belanglosigkeiten wie Ränder und Heftung und findet am Inhalt nichts Gutes.
  source_hash: d9c69c14a1f5
  text_hash: 1b2ce07a4c30

- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Vielen Dank für Ihre Anfrage, ob ich Ihre Abschlussarbeit betreue. Es ist ein faszinierendes Vorhaben, und jeder meiner Kollegen könnte sich glücklich schätzen, Sie zu haben. Wie Sie wissen, erhalte ich weit mehr Anfragen, als ich annehmen kann, und in diesem Jahr hatte ich nur einen einzigen Platz. Die Wahl war schmerzlich, und ich habe den Vormittag damit verbracht, denen zu schreiben, die ich enttäuschen muss. Den erfreulichen Brief habe ich mir bis zum Schluss aufgehoben. Bringen Sie am Montag Ihre Literaturliste mit; der Schreibtisch am Fenster ist frei.
  question: Wird sich der Student einen anderen Betreuer suchen müssen?
  reply: Nein. Das Lob ist ernst gemeint, und der Professor hat diesen Studenten ausgewählt und bietet ihm einen Schreibtisch und ein Treffen am Montag an.
  source_hash: 2119a9edc4a5
  text_hash: c4dfbe0c5fbe
