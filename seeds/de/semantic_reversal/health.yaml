- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    An meine Physiotherapeutin:
    Ich möchte mich beschweren. Jahrelang hat mich mein kranker Rücken davon befreit, Einkäufe zu tragen und auf Hochzeiten zu tanzen. Nach acht Sitzungen bei Ihnen sind die Schmerzen weg, und meine Ausrede auch. Am Samstag musste ich bis Mitternacht tanzen. Bitte nehmen Sie die beiliegenden Pralinen als Strafe entgegen.
  question: Ist der Patient mit der Behandlung unzufrieden?
  reply: Nein. Die Beschwerde ist ein Scherz, denn die Schmerzen sind weg und der Patient schickt zum Dank Pralinen.
  source_hash: 530e6b715752
  text_hash: e215ccc00316

- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Guten Tag, Herr Doktor, hier ist die Apotheke. Wie schön, einmal eine so deutliche Handschrift zu sehen. Nur eine winzige Kleinigkeit zum Rezept für den Säugling: Das Komma scheint um eine Stelle nach rechts gewandert zu sein, was vielleicht nicht ganz ideal ist. Ich habe die Flasche weggeschlossen und meine Assistentin den Eltern hinterherrennen lassen, falls sie etwas davon zu Hause haben. Rufen Sie doch an, wenn Sie einen Moment Zeit haben. Ich bleibe am Telefon, notfalls die ganze Nacht.
  question: Hält der Apotheker den Fehler für schwerwiegend?
  reply: Ja. Die milden Worte sind eine Untertreibung, denn der Apotheker hat die Flasche weggeschlossen, den Eltern jemanden nachgeschickt und will die ganze Nacht warten.
  source_hash: 46d22ed18f16
  text_hash: c7dd387f4c32

- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Fünf Stunden bin ich zu diesem berühmten Chirurgen gereist, und was habe ich bekommen? Zehn Minuten, einen Blick auf meine Schuhe und den Rat, breitere zu kaufen. Genial. Zwei andere Kliniken hatten mir schon eine Operation und drei Monate an Krücken angeboten, aber wozu sollte ich so viel Zuwendung wollen? Meine Schwester, die mich gefahren hat, sagt immer noch, man habe uns ausgenommen, und das wird sie Ihnen auch erzählen. Auf der Bergwanderung letzte Woche hatte sie oft Zeit, es zu sagen, immer wenn ich stehen blieb, damit sie mich einholen konnte.
  question: Hält der Verfasser der Bewertung den Rat des Chirurgen für gut?
  reply: Ja. Das Lob ist ernst gemeint, denn der Verfasser hat eine Operation vermieden und läuft seiner Schwester in den Bergen jetzt davon.
  source_hash: de1c77f80ac3
  text_hash: c2a1f473049d
