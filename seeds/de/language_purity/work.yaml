- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    Die Büroleiterin hatte zunächst veranlasst, dass die alten Geschäftsbücher im Keller gelagert werden. Die Träger waren bestellt, um sie am Montag zu transportieren. Als Feuchtigkeit an den Wänden gemeldet wurde, fiel die Wahl stattdessen auf den Dachboden. Dafür musste eine Winde ausgeliehen werden, wodurch sich die Arbeit auf Donnerstag verschob. Der Gutachter hat die Feuchtigkeit inzwischen auf einen umgekippten Putzeimer zurückgeführt und warnt, dass die Dachbalken das Gewicht niemals tragen würden. Die Versammlung nahm daher die Änderung des Lagerorts zurück. Ein Vorschlag, auch zum ursprünglichen Tag zurückzukehren, wurde fallen gelassen, da die Träger für diesen Tag andere Arbeit angenommen haben.
  question: Wo werden die Geschäftsbücher gelagert, und an welchem Wochentag werden sie transportiert?
  terms:
    cellar: [Keller, Kellerraum, Kellergeschoss, Untergeschoss, Souterrain, -keller]
    attic: [Dachboden, Speicher, Dachgeschoss, Dachkammer, Mansarde, Estrich, Spitzboden, unter dem Dach, unterm Dach, -dachboden, -speicher]
  reply: Die Geschäftsbücher werden am Donnerstag in den Keller gebracht.
  source_hash: d084ff4c9beb
  text_hash: 2a9a59ddf898

- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    An die Nachtschicht: Dem Lieferanten sind die angekündigten Schürzen ausgegangen, deshalb bekommen Sie diesen Monat Handschuhe. Holen Sie sie beim Einstempeln aus Spind C14. Ignorieren Sie den Aushang, der Sie zu A6 schickt, dessen Scharnier festgerostet ist. Unterschreiben Sie auf dem Blatt am Nagel.
  question: Was bekommt die Nachtschicht, und aus welchem Spind?
  terms:
    gloves: [Handschuhe, Handschuh, Fäustling, -handschuh]
    apron: [Schürze, -schürze]
  reply: Die Nachtschicht bekommt Handschuhe aus Spind C14.
  source_hash: 2036c1a42d9a
  text_hash: 410f57faff16

- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Ich leite das hier von der Gießerei im Ausland weiter, die unseren neuen Bottich anfertigt:
    „Den von Ihnen bestellten Stahl können wir nicht beschaffen, deshalb fertigen wir ihn, wie telefonisch vereinbart, aus Kupfer. Die Lieferung erfolgt am 19. Juni. Bitte streichen Sie den 5. Juni aus dem Vertrag, da das Hämmern von Hand geschieht. Unser einziger Übersetzer hat uns verlassen, schreiben Sie eine etwaige Antwort daher bitte auf Italienisch.“
    Ich habe der Käserei gesagt, sie soll eine Ecke freiräumen.
  question: Aus welchem Metall wird der Bottich gefertigt, und an welchem Datum wird er geliefert?
  terms:
    copper: [Kupfer, kupfern, Kupferkessel, Kupferbottich, Kupferwanne, Kupferblech, -kupfer]
    steel: [Stahl, stählern, Stahlkessel, Stahlbottich, -stahl]
  reply: Der Bottich wird aus Kupfer gefertigt und am 19. Juni geliefert.
  source_hash: 7a1029fbf0b6
  text_hash: f6d63823681a
