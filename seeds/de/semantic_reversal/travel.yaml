- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Bestnote für den Nachtbus. Ich habe nur für einen Sitzplatz bezahlt, doch das Dach spendierte eine kalte Dusche dazu, und das Radio des Fahrers sorgte dafür, dass ich keine Minute mit Schlafen verschwendete. Mein Koffer bekam sogar einen eigenen Urlaub in einer anderen Stadt. Welche Großzügigkeit.
  question: Hat der Fahrgast die Reise genossen?
  reply: Nein. Das Lob ist sarkastisch, denn das Dach war undicht, das Radio verhinderte den Schlaf und der Koffer ging verloren.
  source_hash: 7ce3e4d0765a
  text_hash: a0236a961a69

- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Na, das war ein Empfang. Wir kamen vier Stunden zu spät und triefend nass an, und die Wirtin stand aus dem Bett auf, wärmte Suppe auf und trocknete unsere Stiefel am Ofen. Sie weigerte sich, auch nur das Geringste dafür zu berechnen. Unglaublich. Wir haben dasselbe Zimmer für den Frühling gebucht.
  question: Sind die Gäste mit der Pension zufrieden?
  reply: Ja. Das Lob ist aufrichtig, denn die Wirtin hat sich freundlich um sie gekümmert und sie haben wieder gebucht.
  source_hash: cb6ed836c786
  text_hash: 77c760dc41ec

- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Tja, Cousin, dank dir und deinem Segelurlaub wird für mich keine andere Reise mehr daran heranreichen. Ich werde das Meer nie wieder mit denselben Augen sehen. Ich habe kaum geschlafen, das Essen völlig vergessen, und eine Woche später spüre ich immer noch, wie sich das Deck bewegt. Der Arzt sagt, das geht vorbei, sobald ich wieder Essen bei mir behalten kann. Dein Skipper hat mir die Termine für nächstes Jahr geschickt, und ich habe ihn gebeten, mich von seiner Liste zu streichen.
  question: Würde der Verfasser den Segelurlaub gern noch einmal machen?
  reply: Nein. Der Verfasser war richtig seekrank und hat darum gebeten, von der Liste des Skippers gestrichen zu werden.
  source_hash: f0671b2a9485
  text_hash: 571feb487ec1
