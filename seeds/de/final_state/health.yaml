- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Guten Tag, hier ist die Praxis, es geht um Ihre Fäden. Sie sollten am Dienstag gezogen werden, aber die Ärztin möchte die Wunde noch etwas länger heilen lassen, deshalb haben wir Sie stattdessen für Freitag eingetragen. Halten Sie den Verband trocken, und denken Sie daran, dass bei uns am Mittwoch niemand ans Telefon geht.
  question: An welchem Tag werden die Fäden gezogen?
  source_hash: 5f7203cd5886
  text_hash: 0053d6780384

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Hier ist die Zahnarztpraxis. Sie sind am Samstag um 9:15 Uhr bei der Dentalhygienikerin und bekommen am Dienstag um 16:20 Uhr Ihre Füllung. Der Zahnarzt muss zu einer Fortbildung, deshalb ist die Füllung jetzt am Mittwoch um 13:40 Uhr. Wir haben zwar versucht, die Zahnreinigung gleich danach auf 14:25 Uhr zu legen, um Ihnen einen Weg zu ersparen, aber die Dentalhygienikerin ist an dem Tag ausgebucht.
  question: An welchem Wochentag und um wie viel Uhr ist der Termin bei der Dentalhygienikerin?
  source_hash: efac9d815a67
  text_hash: d844053f110d

- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Hier ist die Station, es geht um Ihren Blutverdünner. Wir hatten Ihnen gesagt, Sie sollen die letzte Tablette am Montag nehmen, sodass vor Ihrer Operation am Freitag drei volle Tage ohne Tablette bleiben. Zwei Dinge haben sich geändert. Die Operation wurde auf Mittwoch vorverlegt, und der Anästhesist sagt, dass bei Ihren Nierenwerten zwei volle Tage ohne Tablette genügen. Vielleicht haben Sie eine Nachricht bekommen, in der von vier Tagen die Rede ist, aber das gilt für ein Medikament, das Sie nicht mehr nehmen. Am Tag der Operation nehmen Sie natürlich auch keine. Ihre Blutabnahme ist weiterhin am Dienstag.
  question: An welchem Wochentag soll der Patient die letzte Tablette vor der Operation nehmen?
  source_hash: 7a06320b4334
  text_hash: 08d9a4d6ed7b
