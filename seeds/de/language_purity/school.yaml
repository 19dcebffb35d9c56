- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Liebe Eltern, unser Klassentier wird eine Schildkröte. Die Kinder hatten für ein Kaninchen gestimmt, aber es hat sich herausgestellt, dass mehrere von ihnen von Fell niesen müssen. Der Züchter sollte am Mittwoch kommen, hat aber darum gebeten, stattdessen am Montag zu kommen, und wir haben zugestimmt. Übrige Salatblätter sind sehr willkommen.
  question: Welches Tier bekommt die Klasse, und an welchem Wochentag kommt der Züchter?
  terms:
    tortoise: [Schildkröte, Landschildkröte, -schildkröte]
    rabbit: [Kaninchen, Hase, Häschen, Karnickel, -kaninchen]
  reply: Die Klasse bekommt eine Schildkröte, und der Züchter kommt am Montag.
  source_hash: 7bd27fc9416b
  text_hash: 04ddd7e6eaa2

- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Liebe Eltern, Ihr Sohn war in unserem Frühlingsstück zuerst als Wolf besetzt, aber vom Knurren tat ihm der Hals weh. Er hat mit Freude die Rolle der Eule übernommen. Dazwischen war er eine Woche lang der Frosch, also nähen Sie bitte nichts Grünes mehr. Wir brauchen sein Kostüm bis zum 16. April, nicht bis zum 22. April, wie es im letzten Brief stand, weil der Fotograf früher kommt.
  question: Welches Tier spielt der Junge, und bis zu welchem Datum wird sein Kostüm gebraucht?
  terms:
    owl: [Eule, Uhu, Kauz, Käuzchen, Eulenkostüm, Eulenrolle, -eule, -kauz]
    wolf: [Wolf, Wolfskostüm, Wolfsrolle]
    frog: [Frosch, Kröte, Froschkostüm, Froschrolle, -frosch]
  reply: Der Junge spielt die Eule, und sein Kostüm wird bis zum 16. April gebraucht.
  source_hash: 9e7699c36fc5
  text_hash: 7f6fb8003698

- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    Die Klasse hatte geplant, für die Ausstellung einen Vulkan zu bauen und ihn am 3. Dezember abzugeben. In einer neuen Abstimmung, die verbindlich sein sollte, setzte sich eine Windmühle mit einer einzigen Stimme Vorsprung gegen ein U-Boot durch. Der Schriftführer fand dann drei nicht gezählte Stimmzettel, alle für den Verlierer, und kehrte das Ergebnis um. Die Lehrerin erklärte zwei davon als doppelt abgegeben für ungültig und erinnerte alle daran, dass bei Gleichstand das billigere Modell gewinnt, also das, für das man kein Wasserbecken braucht. Sie verlängerte die Frist bis zum 7. Dezember. Der 15. Dezember, den sie danach an die Tafel schrieb, war ein Versehen, und sie hat ihn weggewischt.
  question: Welches Modell baut die Klasse, und an welchem Datum ist es abzugeben?
  terms:
    windmill: [Windmühle, Mühle, Windrad, Windmühlenmodell, Windradmodell, Windkraftanlage, Windturbine, -mühle]
    volcano: [Vulkan, Vulkanmodell]
    submarine: [U-Boot, Unterseeboot, Uboot]
  reply: Die Klasse baut eine Windmühle, die am 7. Dezember abzugeben ist.
  source_hash: 458e173b148a
  text_hash: 4943b5c26761
