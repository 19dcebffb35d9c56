- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Kapitän: Stehst du nächste Saison wieder bei uns im Tor?
    Torwart: Noch mehr Matsch, noch mehr blaue Flecken, noch mehr Vormittage frierend hinter dieser hoffnungslosen Abwehr? Eher esse ich meine Handschuhe.
    Kapitän: Das sagst du jedes Jahr, und dann bist du als Erster da.
    Torwart: Stimmt, und euch konnte ich noch nie widerstehen. Na gut, trag mich für das Mannschaftsessen ein. Die Handschuhe sind ohnehin vor mir sicher: Ich habe sie zusammen mit meinen Schuhen verkauft, und ich habe eine Stelle angenommen, bei der ich an jedem Spieltag arbeite. Seid nett zu dem, der mein Trikot bekommt.
  question: Hat der Torwart vor, nächste Saison für die Mannschaft zu spielen?
  reply: Nein. Diesmal ist die Absage echt, denn der Torwart hat seine Ausrüstung verkauft und wird an jedem Spieltag arbeiten.
  source_hash: 42ce412967f8
  text_hash: e0ae8af52d1d

- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Dieses Schwimmbad hat mir meine Morgenstunden ruiniert, und daran gebe ich allein dem Personal die Schuld. Das Wasser ist trüb, die Duschen sind kalt, und die Türen öffnen eine halbe Stunde zu spät, sodass ich ständig meinen Bus verpasse. Ich kann gar nicht aufhören, von diesem Ort zu reden. Fragen Sie irgendeinen der Freunde, denen ich geraten habe, wegzubleiben.
  question: Würde der Schwimmer das Schwimmbad empfehlen?
  reply: Nein. Die Beschwerden über das Wasser, die Duschen und die späte Öffnung sind ernst gemeint, und der Schwimmer rät Freunden davon ab.
  source_hash: 38e916dbe68d
  text_hash: d09513b9260b

- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Assistenztrainer: Der Experte im Radio sagt, dass wir diese Saison absteigen.
    Trainer: Ah, der große Prophet. Neun Spielzeiten lang hat er vorhergesagt, ob wir die Klasse halten, und neunmal lag er falsch. Ich würde mein Haus gegen alles wetten, was er sagt.
    Assistenztrainer: Entschuldigung, ich hatte nur das Ende mitbekommen. Da ging es um unsere Nachbarn. Er sagt, wir sind völlig sicher.
    Trainer: Sagt er das? Wie freundlich. Nun, wer bin ich, an einer Bilanz wie seiner zu zweifeln? Bis zum Sommer werden es zehn sein. Die Plätze in der unteren Liga sollen sehr hübsch sein.
  question: Rechnet der Trainer damit, dass die Mannschaft absteigt?
  reply: Ja. Der Trainer erwartet, dass der Experte zum zehnten Mal falschliegt, und der Experte hält die Mannschaft für sicher.
  source_hash: a3e0890d31b7
  text_hash: 8f647658bf4d
