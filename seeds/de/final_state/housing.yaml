- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    Am Montag wird im ganzen Haus das Wasser abgestellt, während das Hauptventil ausgetauscht wird. In unserem früheren Aushang stand Donnerstag, aber das Leck ist schlimmer geworden, und der Installateur will nicht warten. Bitte füllen Sie am Sonntagabend ein paar Flaschen ab. Die Treppe wird wie üblich am Mittwoch gewischt.
  question: An welchem Wochentag wird das Wasser abgestellt?
  source_hash: eb62cb24b81f
  text_hash: b40804aeb7ba

- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Sehr geehrter Mieter, bei Ihrer Kündigung haben wir vereinbart, dass Sie die Schlüssel am 31. August zurückgeben. Inzwischen haben Sie darum gebeten, bis zum 15. September oder andernfalls bis zum 6. September bleiben zu dürfen. Ich habe beide Bitten dem Eigentümer vorgelegt, der Verständnis hat, aber bereits einen Vertrag mit einer Familie geschlossen hat, die am 3. September einzieht, und keiner der beiden entsprechen kann. Ihre Kaution wird bis zum 20. September zurückgezahlt.
  question: An welchem Datum muss der Mieter die Schlüssel zurückgeben?
  source_hash: 577a443488d4
  text_hash: 2ab48bc4813f

- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    Die Rücklage reicht in diesem Jahr für eine Maßnahme. Die Mitglieder hatten sich zuvor für das Dach entschieden. Ein Antrag, stattdessen die Fenster zu machen, wurde mit fünf zu vier Stimmen angenommen. Ein Änderungsantrag zugunsten des Heizkessels wurde zurückgezogen. Der Kassenwart wies dann darauf hin, dass ein Befürworter des Antrags Mieter sei und nur Eigentümer abstimmen dürften. Diese Stimme wurde gestrichen. Laut Satzung ist ein Antrag bei Stimmengleichheit abgelehnt, und laut Beschluss der letzten Versammlung geht das Geld an den Aufzug, wenn die frühere Wahl bestehen bleibt, aber noch kein Handwerker ein Angebot dafür abgegeben hat. Der Schriftführer berichtete, dass keinerlei Angebot eingegangen sei.
  question: Wofür wird die Rücklage in diesem Jahr ausgegeben?
  terms:
    roof: [Dach, Dächer, Dachreparatur, Dachsanierung, Dacharbeiten, -dach]
    windows: [Fenster, Fensterreparatur, Fenstersanierung, Fenstertausch, Fensteraustausch, -fenster]
    boiler: [Heizkessel, Kessel, Heizung, Heizungsanlage, Boiler, Therme, -kessel, -heizung]
    lift: [Aufzug, Fahrstuhl, Lift, Aufzugsanlage, Aufzugsreparatur, Aufzugreparatur, Aufzugssanierung, Aufzugsarbeiten, Fahrstuhlreparatur, Liftanlage, -aufzug, -lift, -fahrstuhl]
  source_hash: 7f095a8168d0
  text_hash: 65cedd703394
