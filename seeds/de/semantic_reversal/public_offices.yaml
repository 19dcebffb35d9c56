- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    Der Stadtrat beriet darüber, die Bücherei abends geöffnet zu halten. Der stellvertretende Bürgermeister sagte: „Was nützt eine Bücherei, die schließt, bevor irgendjemand von der Arbeit nach Hause kommt? Sollen die Kinder ihre Hausaufgaben unter einer Straßenlaterne machen? Gibt es einen billigeren Weg, dieser Stadt etwas Gutes zu tun?“
  question: Befürwortet der stellvertretende Bürgermeister die Öffnung am Abend?
  reply: Ja. Die Fragen sind rhetorisch und sprechen alle dafür, dass die Bücherei länger geöffnet bleiben soll.
  source_hash: c20535298c1a
  text_hash: 613710e8b86a

- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Ich muss der Sachbearbeiterin gratulieren, die mir meinen Rentenantrag dreimal zurückgeschickt hat. Was für ein Blick fürs Detail. Beim ersten Mal fand sie eine fehlende Unterschrift und beim zweiten Mal ein falsches Datum. Beim dritten Mal bemerkte sie, dass ich elf Jahre in der Konservenfabrik ausgelassen hatte, von denen ich gar nicht wusste, dass sie zählen. Meine Rente ist dadurch um fast ein Drittel höher. Ich hoffe sehr, dass ihre Vorgesetzten genau erfahren, womit sie ihre Zeit verbringt.
  question: Ist der Verfasser der Sachbearbeiterin dankbar?
  reply: Ja. Die Glückwünsche sind aufrichtig, denn ihre Prüfung hat die Rente des Verfassers um fast ein Drittel erhöht.
  source_hash: e29a031e9e63
  text_hash: ae30505d3685

- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Nach ihrer Haltung zur Fußgängerbrücke gefragt, sagte die Kämmerin: „Wer könnte gegen eine Brücke sein? Wer wollte unseren Kindern einen sicheren Schulweg verwehren? Das fragt uns der Vorsitzende immer wieder, und es ist sehr ergreifend. Darf ich ein paar eigene Fragen hinzufügen? Welches Kind wohnt am anderen Ufer? Ist die Schule nicht letztes Jahr auf diese Seite gezogen? Und ist es nicht ein glücklicher Zufall, dass das einzige Gebäude da drüben das Restaurant des Vorsitzenden ist?“
  question: Glaubt die Kämmerin, dass die Fußgängerbrücke für Schulkinder gebraucht wird?
  reply: Nein. Sie zitiert den Appell des Vorsitzenden nur, und ihre eigenen Fragen deuten an, dass die Brücke allein seinem Restaurant dienen würde.
  source_hash: 83129ac3736a
  text_hash: 15231fd19913
