- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Lieber Vermieter,
    vielen herzlichen Dank, dass Sie mir an meinem freien Tag im Morgengrauen Männer mit Hämmern geschickt haben. Was für ein Erwachen. Ich hatte wegen des heranziehenden Unwetters um den frühesten Termin gefleht, den Sie bekommen konnten, und sie waren fertig und hatten die Treppe gefegt, bevor der erste Tropfen fiel. Es hat die ganze Nacht geschüttet, und meine Eimer sind im Schrank geblieben. Daran werde ich ganz bestimmt denken, wenn die Verlängerung des Mietvertrags ansteht.
  question: Ist der Mieter damit zufrieden, wie die Reparatur abgewickelt wurde?
  reply: Ja. Der Dank ist aufrichtig, denn der Mieter hatte um einen frühen Termin gebeten und die Reparatur hat den Regen abgehalten.
  source_hash: cf55064adbf9
  text_hash: f5d968fc7aae

- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Mieter im zweiten Stock: Die Verwalterin hat versprochen, dass die Heizung bis zum Winter repariert wird. Sie klang sehr aufrichtig. Glauben Sie, dass das klappt?
    Mieterin im fünften Stock: Ich habe vollstes Vertrauen zu ihr. Das ist ganz genauso sicher wie der neue Aufzug.
    Mieter im zweiten Stock: Ich bin erst letzten Monat eingezogen. Wann hat sie den versprochen?
    Mieterin im fünften Stock: Als ich mit meinem Sohn schwanger war. Er trägt mir jetzt die Einkäufe die Treppe hinauf.
  question: Glaubt die Mieterin im fünften Stock, dass die Heizung bis zum Winter repariert wird?
  reply: Nein. Die Mieterin vergleicht es mit einem Aufzug, der vor vielen Jahren versprochen wurde und nie kam.
  source_hash: e0b3519639c1
  text_hash: 37c073b9983a

- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Du wolltest wissen, was Papa von der Mauer hält, die du gebaut hast, und ob du gekränkt sein sollst. Denk daran, dass er vierzig Jahre lang Maurer war und dass er den Dom „ganz ordentlich“ genannt hat. Arbeit, die ihm nicht gefällt, nennt er immer „sehr hübsch“, und dann redet er über das Wetter. Also, er ist deine zweimal mit der Wasserwaage abgegangen, ganz langsam, und hat gesagt: „Ich habe schon Schlechteres gesehen.“ Ich habe gefragt, ob sie sehr hübsch sei. „Das würde ich nicht sagen“, meinte er und fragte, bei wem du gelernt hast.
  question: Hält der Vater viel von der Mauer?
  reply: Ja. Von ihm ist eine widerwillige Bemerkung hohes Lob, und er hat die Wendung abgelehnt, die er für Arbeit verwendet, die ihm missfällt.
  source_hash: 42576aa94a85
  text_hash: 2845ee267a4e
