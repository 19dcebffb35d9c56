- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Guten Tag, hier ist die Anmeldung der Physiotherapie. Ihre Hüfte heilt so gut, dass wir Ihnen einen Gehstock leihen statt der Krücken, über die wir gesprochen hatten. Sie können ihn am Dienstag abholen. Ich weiß, wir hatten Freitag gesagt, aber da ist das Lager wegen Malerarbeiten geschlossen.
  question: Was leiht sich der Patient aus, und an welchem Wochentag kann es abgeholt werden?
  terms:
    cane: [Gehstock, Stock, Spazierstock, Krückstock, Handstock, Gehstecken, -stock]
    crutches: [Krücken, Krücke, Unterarmgehstützen, -krücke]
  reply: Der Patient leiht sich einen Gehstock aus und kann ihn am Dienstag abholen.
  source_hash: a15d8c6f39a6
  text_hash: 2df707a96143

- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Sehr geehrter Patient, nach Durchsicht Ihrer Aufnahmen wird der Chirurg Ihre Schulter operieren und hat den Plan aufgegeben, Ihr Knie zu operieren. Die Operation wurde von Montag auf Mittwoch verlegt. Sie haben gefragt, ob es auch am Donnerstag ginge, damit Ihre Tochter Sie fahren kann; leider ist der Operationssaal dann ausgebucht. Wir organisieren gern eine Heimfahrt für Sie.
  question: Welcher Körperteil wird operiert, und an welchem Wochentag?
  terms:
    shoulder: [Schulter, Schultergelenk, Schulteroperation, Schultereingriff]
    knee: [Knie, Kniegelenk, Knieoperation]
  reply: Die Schulter des Patienten wird diesen Mittwoch operiert.
  source_hash: 993e1c3091df
  text_hash: 65704fc93d83

- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    An die Küche, wegen des heutigen Abendessens. Für das Bett am Fenster war Fisch um 18:30 Uhr eingetragen. Für die Dame im Bett an der Tür war Reis eingetragen. Ihr Tablett sollte um 17:20 Uhr nach oben gehen. Dann hatte ich Sie gebeten, dem Bett am Fenster um 19:10 Uhr Linsen zu bringen. Streichen Sie das, ich hatte den Plan von letzter Woche gelesen. Die eigentliche Neuigkeit ist, dass die beiden Damen die Betten getauscht haben, und die, die jetzt am Fenster liegt, wurde wegen des Lichts dorthin verlegt. Mahlzeiten und Uhrzeiten richten sich nach der Patientin, nicht nach dem Bett. Sie hat um die spätere Essenszeit ihrer Nachbarin gebeten, aber ihre Tabletten lassen das nicht zu.
  question: Was bekommt die Patientin, die jetzt am Fenster liegt, zum Abendessen, und um wie viel Uhr?
  terms:
    rice: [Reis, Reisgericht, Reismahlzeit, Milchreis, Vollkornreis, Pilaw, Pilaf, Pilav]
    fish: [Fisch, Fischgericht]
    lentils: [Linsen, Linse, Linsengericht]
  reply: Die Patientin, die jetzt am Fenster liegt, bekommt um 17:20 Uhr Reis.
  source_hash: 74ee853f086c
  text_hash: 66a2cd3235eb
