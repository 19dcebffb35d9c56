- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    Der Schriftführer erinnerte daran, dass Anträge auf Genehmigung eines Marktstands ursprünglich bis zum 6. März einzureichen waren. Weil die Formulare zu spät gedruckt wurden, verlängerte der Ausschuss die Frist in seiner letzten Sitzung bis zum 19. März. Der Vertreter der Händler beantragte eine weitere Verlängerung bis zum 9. April, und mehrere Mitglieder sprachen sich wärmstens dafür aus. Der Antrag verfehlte die Mehrheit. Die Genehmigungen werden ab dem 23. April ausgegeben.
  question: Wann endet die Frist für den Antrag auf eine Standgenehmigung?
  source_hash: b22173e5fdfe
  text_hash: a73725d0fa72

- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    Der Passschalter ist von Montag bis Freitag für den Publikumsverkehr geöffnet. Jahrelang hatte er am Dienstag länger geöffnet, doch dieser Abend wird nun für Mitarbeiterschulungen gebraucht. Ab sofort haben wir für alle, die während der Arbeitszeit nicht kommen können, stattdessen am Donnerstag länger geöffnet.
  question: An welchem Wochentag hat der Passschalter jetzt länger geöffnet?
  source_hash: ee1bfad7c155
  text_hash: 34ea269dad01

- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Unser Bescheid über Ihr Bußgeld wegen Falschparkens war auf den 3. November datiert und wurde am 5. November abgeschickt. Ein Einspruch muss spätestens zehn Tage, nachdem Sie den vollständigen Bescheid erhalten haben, bei uns eingehen. Sie haben den Empfang des Umschlags am 8. November quittiert, aber zu Recht beanstandet, dass eine Seite fehlte. Wir haben diese Seite am 11. November abgeschickt, und Sie haben ihren Empfang zwei Tage später quittiert. Die vollständige Kopie, die Sie am 17. November abgeholt haben, war eine Zweitschrift und setzt keine neue Frist in Gang. Auch die von Ihnen beantragte Verlängerung bis zum 30. November können wir nicht gewähren. Wochenenden und Feiertage zählen wie jeder andere Tag.
  question: An welchem Datum kann der Einspruch spätestens noch fristgerecht bei der Behörde eingehen?
  source_hash: 2585afe63c34
  text_hash: bfe18f40e25f
