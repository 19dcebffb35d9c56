- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Vielen Dank, dass unsere Zeitschrift Ihre Gedichte lesen durfte. Sie wurden in der ganzen Redaktion herumgereicht, und das über die Fähre hat uns alle bewegt. Ein Werk von dieser Qualität verdient einen Verlag, der mehr Platz hat als wir, und wir sind sicher, dass Sie bald einen finden. Wir senden Ihnen das Manuskript mit unserer Bewunderung zurück.
  question: Wird die Zeitschrift die Gedichte veröffentlichen?
  reply: Nein. Trotz der Komplimente schickt sie das Manuskript zurück und legt nahe, einen anderen Verlag zu suchen.
  source_hash: 9b628230065b
  text_hash: 97a095878bf3

- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Eine Blaskapelle, die in meiner Scheune probt? Das ist die schlechteste Idee, die ich das ganze Jahr gehört habe. Die Hühner werden aufhören zu legen, und ich bin wegen der Ruhe aufs Land gezogen. Das habe ich eurem Dirigenten auch gesagt, und meine Frau ist meiner Meinung. Der Lichtschalter ist hinter dem Heu, der Schlüssel liegt unter dem blauen Eimer, und wer nach zehn Uhr abends noch bläst, bekommt es mit mir zu tun.
  question: Wird sich die Kapelle einen anderen Ort zum Proben suchen müssen?
  reply: Nein. Der Bauer schimpft, sagt der Kapelle aber, wo der Schlüssel liegt und wann sie aufhören soll zu spielen.

  source_hash: a4d764a216d2
  text_hash: 79572eacf9cf
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Schriftführer des Vereins: Es gab eine Beschwerde, dass das neue Mädchen für die Abendgruppe zu stark ist. Soll ich sie ins Wochenende versetzen?
    Ältestes Mitglied: Zu stark? Sie ist eine Plage. Zwanzig Jahre ungeschlagen, und jetzt verliere ich jede Woche gegen ein Kind mit Lutscher. Ich liege deswegen nachts wach. Ich musste Bücher aufschlagen, die ich seit meiner Jugend nicht angerührt hatte, und meine Frau sagt, ich hätte wieder angefangen zu pfeifen. Versetz das kleine Ungeheuer ruhig, und sag mir, wann die Wochenendgruppe anfängt, damit ich meine Schichten tauschen kann.
  question: Will das älteste Mitglied aufhören, gegen das Mädchen zu spielen?
  reply: Nein. Die Klagen sind liebevoll gemeint, und er würde seine Schichten tauschen, um ihr in die Wochenendgruppe zu folgen.
  source_hash: 6f0ec519d29d
  text_hash: eb0332494701
