- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Eine schöne Geisterführung, mit einer Warnung. Laut Faltblatt trifft man sich am Brunnen, aber seit der Platz aufgerissen wurde, beginnt die Führerin an der Brücke, und wir hätten sie fast verpasst. Von dort geht es am Museum vorbei, und man endet, angenehm verängstigt, unterhalb der Burg. Tragen Sie flache Schuhe.
  question: Wo beginnt die Geisterführung jetzt?
  terms:
    fountain: [Brunnen, Springbrunnen, Fontäne, -brunnen]
    bridge: [Brücke, Steg, -brücke]
    museum: [Museum, Museen, -museum]
    castle: [Burg, Schloss, Festung, Kastell, Zitadelle, -burg, -schloss]
  source_hash: eabbcacbb11c
  text_hash: f50677dd4f1a

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Töpferlehrerin: Eure Schalen werden am 16. Januar gebrannt, also glasiert sie bis zum 12. Januar.
    Töpferlehrerin: Entschuldigung, der Brand ist am 23. Januar. Ich hatte beim Kinderkurs nachgesehen.
    Schüler: Ist die Werkstatt an dem Tag nicht geschlossen?
    Töpferlehrerin: Stimmt, das habe ich aus dem Kalender vom letzten Jahr abgeschrieben. Jetzt habe ich die richtige Seite vor mir, und eure Schalen kommen am 26. Januar in den Ofen.
  question: An welchem Datum werden die Schalen gebrannt?
  source_hash: 88b42509b54d
  text_hash: f5c9f9ec0990

- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Sie haben das Theaterstück für den 10. April und das Konzert für den 17. April gebucht und uns gebeten, Ihre Theaterkarten bei einer Umbesetzung auf die erste Vorstellung mit der Hauptdarstellerin umzubuchen. Sie hat nun alle Vorstellungen vor dem 18. April abgesagt. Die übrigen sind am 19. April, 22. April, 24. April und 29. April. Die erste davon wurde inzwischen gestrichen, und die zweite war schon immer der Abend ihrer Zweitbesetzung. Unabhängig davon wurde die Veranstaltung am 17. April um zwölf Tage nach hinten verschoben. Wir haben Ihre Anweisung ausgeführt, und es waren durchweg Plätze frei.
  question: Für welches Datum gelten die Theaterkarten des Kunden jetzt?
  source_hash: 59f86aa35a2f
  text_hash: 003a6358701c
