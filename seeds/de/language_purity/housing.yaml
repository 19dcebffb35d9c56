- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    Der Schornsteinfeger wollte am Mittwoch kommen, aber sein Lieferwagen hat eine Panne, und er kommt jetzt am Samstag. Ich wollte ihm den Schlüssel unter den Blumentopf legen. Den wirft der Wind ständig um, also lege ich ihn stattdessen in den Korb neben der Tür.
  question: An welchem Wochentag kommt der Schornsteinfeger, und wo wird der Schlüssel liegen?
  terms:
    basket: [Korb, Körbchen, -korb, -körbchen]
    flowerpot: [Blumentopf, Topf, Pflanzkübel, Blumenkübel, -topf]
  reply: Der Schornsteinfeger kommt am Samstag, und der Schlüssel wird im Korb neben der Tür liegen.
  source_hash: 6b0f705618e1
  text_hash: 2e72aff15698

- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Lieber Nachbar, die Mauer zwischen unseren Gärten wird nach all dem Hin und Her aus Ziegeln gebaut. Naturstein, unsere erste Idee, war viel zu teuer, und den Beton, den ich danach gewählt hatte, haben Sie mir inzwischen ausgeredet. Der Maurer hatte angeboten, am 4. März anzufangen, und es dann auf den 18. März verschoben. Gestern fragte er, ob es auch der 29. März werden dürfe, aber ich habe auf seiner Zusage bestanden, und er hat nachgegeben. Binden Sie bitte Ihre Rosen zurück.
  question: Woraus wird die Mauer gebaut, und an welchem Datum beginnen die Arbeiten?
  terms:
    brick:
    - Ziegel
    - Ziegelstein
    - Backstein
    - Klinker
    - Klinkerstein
    - Ziegelmauer
    - Ziegelwand
    - Ziegelsteinmauer
    - Backsteinmauer
    - Backsteinwand
    - Ziegelmauerwerk
    - Klinkermauer
    - -ziegel
    - -ziegelstein
    - -backstein
    - -klinker
    stone: [Naturstein, Stein, Steinmauer, Natursteinmauer, Bruchstein, -stein]
    concrete: [Beton, Betonmauer, -beton]
  reply: Die Mauer wird aus Ziegeln gebaut, und die Arbeiten beginnen am 18. März.
  source_hash: 78eb8bd1a7b7
  text_hash: f30c6747cd2e

- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Als Vormieter sollte ich Ihnen mit Genehmigung des Vermieters den Kleiderschrank überlassen und die Schlüssel am 10. Mai übergeben. Sie haben stattdessen um das Klavier gebeten und um drei Tage Aufschub. Ich habe beidem zugestimmt, vorbehaltlich der Zustimmung des Vermieters, der bei allem, was zurückbleibt, das letzte Wort hat, bei unseren Terminen aber nichts zu sagen. Er hat nun schriftlich beide Bitten abgelehnt und den 20. Mai genannt und hinzugefügt, er hätte nichts dagegen, wenn ein Schreibtisch bliebe. Von meinem möchte ich mich nicht trennen, also bleibt das da, was er anfangs genehmigt hatte. Beim Datum gilt unsere eigene Abmachung.
  question: Welches Möbelstück bleibt für den Nachmieter zurück, und an welchem Datum werden die Schlüssel übergeben?
  terms:
    wardrobe: [Kleiderschrank, Schrank, Garderobe, Kleiderkasten, -schrank]
    piano: [Klavier, Piano]
    desk: [Schreibtisch, Pult, -schreibtisch]
  reply: Der Kleiderschrank bleibt zurück, und die Schlüssel werden am 13. Mai übergeben.
  source_hash: de95d1f34b87
  text_hash: 1544caa4b2cf
