- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Ihre Einladung, die Eröffnungsrede auf der Mitarbeitertagung zu halten, hat mir die Woche versüßt, und ich nehme das Kompliment von ganzem Herzen an. Sie können darauf zählen, dass ich von der ersten Minute an dabei bin. Es ist genau die Rede, die ich schon immer von jemandem hören wollte, der erst kürzlich zu uns gekommen ist, und die junge Ingenieurin in meiner Abteilung hat an dem Vormittag zufällig Zeit. Lassen Sie das Programm ruhig drucken, sobald Sie mit ihr gesprochen haben. Halten Sie mir einen Platz in der ersten Reihe frei, wo ich jedem Wort lauschen und am lautesten klatschen will.
  question: Sagt der Verfasser zu, die Eröffnungsrede zu halten?
  reply: Nein. Der Verfasser will nur als Zuhörer teilnehmen und schlägt eine junge Ingenieurin als Rednerin vor.
  source_hash: d8a668d2683f
  text_hash: b5efc160c2cc

- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    An den lieben Kollegen, der ständig mein Mittagessen aufisst: Du Ungeheuer, du hast wieder zugeschlagen. Das macht fünfmal in diesem Monat. Ich muss zu meinen Medikamenten etwas essen, und gestern war ich den ganzen Nachmittag einer Ohnmacht nahe. Ich habe es der Vorgesetzten gemeldet, und ich erwarte, dass mir das Geld erstattet wird.
  question: Ist der Verfasser wütend auf den Kollegen?
  reply: Ja. Die Beschwerde ist ernst gemeint, denn der Verfasser war einer Ohnmacht nahe, hat die Vorgesetzte informiert und will sein Geld zurück.
  source_hash: f445f5878cda
  text_hash: 486ee143e06e

- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Sie fragen, ob unser früherer Buchhalter eine gute Wahl wäre, um Ihre Bücher zu führen. Wie schön, an ihn erinnert zu werden. Er hat nie einen Geburtstag vergessen, und die Büropflanzen sehen seit seinem Weggang nicht mehr aus wie früher. Seine Zahlen waren stets sauber geschrieben, und nicht wenige davon stimmten mit denen der Bank überein. Ich kenne kaum jemanden, der eine Korrektur so fröhlich hinnimmt oder darin so viel Übung hat.
  question: Hält der Verfasser den Mann für einen fähigen Buchhalter?
  reply: Nein. Der Verfasser lobt nur seine netten Gewohnheiten und deutet an, dass seine Zahlen oft falsch waren.
  source_hash: 8fe522ca8f12
  text_hash: ad307703b975
