- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Herzlichsten Dank an diese Reinigung. Ich habe einen Wollmantel mit einem kleinen Fleck abgegeben und zum vollen Preis einen Mantel zurückbekommen, der meinem sechsjährigen Neffen passt. Der Fleck wurde liebevoll erhalten. Wahre Meister ihres Fachs.
  question: Ärgert sich der Kunde über die Reinigung?
  reply: Ja. Der Dank ist sarkastisch, denn der Mantel ist eingelaufen und der Fleck ist noch da.
  source_hash: 5ba3733a0683
  text_hash: 5dbbd417a806
  accepted: [value-lost]

- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Verkäufer: Das hier kam vom Olivenbauern: „Nach der schlechten Ernte steigt unser Preis um ein Fünftel. Bitte bestätigen Sie Ihre Bestellung auf Italienisch, da mein Sohn, der übersetzt, verreist ist.“ Das Öl vom Großhändler hat noch den alten Preis.
    Inhaber: Ein Fünftel! Dieser alte Halsabschneider. Ich hätte größte Lust, nie wieder einen Tropfen bei ihm zu kaufen. Und das Öl vom Großhändler ist ausgezeichnet, für Scharniere. Such das Wörterbuch, schreib die üblichen vierzig Kanister auf, und grüß ihn nicht von mir.
  question: Wird der Inhaber weiter beim Olivenbauern kaufen?
  reply: Ja. Der Inhaber protestiert gegen den Preis, bestellt aber die üblichen vierzig Kanister und spottet über das billigere Öl.
  source_hash: aecece37a5d6
  text_hash: 7472108cda06

- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Gebietsleiter: In der Kasse fehlt schon wieder Geld. Der Filialleiter gibt der neuen Kassiererin die Schuld.
    Buchhalterin: Und völlig zu Recht. Eine Verbrecherin von seltenem Talent. Sie hat es geschafft, die Kasse am Dienstag vom Zahnarztstuhl aus zu plündern, und zweimal in dem Monat, bevor wir sie eingestellt haben. Was den Filialleiter angeht, der ist über jeden Verdacht erhaben. Es ist reines Pech, dass es nur passiert, wenn er allein abschließt, und reiner Fleiß, dass er die Belege mit nach Hause nimmt, bevor ich sie sehen kann.
  question: Verdächtigt die Buchhalterin den Filialleiter?
  reply: Ja. Die Verteidigung ist sarkastisch, denn Geld verschwindet nur, wenn er allein abschließt, und er nimmt die Belege mit.
  source_hash: a2245946ed9d
  text_hash: c90efda4f8d8

- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Lehrling: Dieser Tuchhändler hat uns reine Wolle verkauft, die unter dem Bügeleisen schmilzt. Das muss er gewusst haben.
    Schneider: Ach, der arme Unschuldige, woher hätte er das denn wissen sollen? Er ist ja erst seit dreißig Jahren im Geschäft. Ich nehme an, die Weberei hat ihn hereingelegt.
    Lehrling: Genau. Ich werde allen erzählen, was er für einer ist.
    Schneider: Bevor du das tust, frag dich, wer den Wintermantel seiner eigenen Tochter aus demselben Ballen hat schneidern lassen und wer heute um sechs Uhr morgens vor meiner Tür stand, um uns zu warnen, den Scheck schon in der Hand. Ich bin seit vierzig Jahren im Geschäft, und ich habe über diesen Stoff gestrichen und ihn den besten genannt, den ich je gesehen hatte.
  question: Glaubt der Schneider, dass der Händler sie absichtlich betrogen hat?
  reply: Nein. Der Schneider verteidigt ihn aufrichtig, denn der Händler hat den Stoff selbst verwendet, sie gewarnt und eine Erstattung angeboten.
  source_hash: a807f9f1eeaf
  text_hash: 599a4dce783d
