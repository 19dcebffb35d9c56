- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    Kävelykerhon syysretkeä mainostettiin vaelluksena vesiputoukselle 12. syyskuuta. Viime viikolla päätimme, että jos astinkivet olisivat tämänpäiväisessä tarkastuksessa yhä veden alla, suuntaisimme sen sijaan luolalle. Tästä riippumatta retki lykkääntyisi pidettäväksi 26. syyskuuta, ellei maanviljelijä lupaisi siirtää sonniaan pois yhteiseltä polulta, jolta jokainen reitti alkaa. Reittivalvoja palasi juuri. Joen pinta on laskenut melko lailla, mutta ei niin paljon, että ainoakaan kivi olisi paljastunut. Maanviljelijä oli hurmaava, antoi hänelle pussillisen päärynöitä eikä luvannut mitään.
  question: Minne retki nyt tehdään ja minä päivänä?
  terms:
    cave: [luola, "-luola", luolasto, onkalo, "luola*"]
    waterfall: [vesiputous, vesiputouksen, putous, putouksen]
  reply: Retki tehdään luolalle 26. syyskuuta.
  source_hash: 9b1f7473f2a4
  text_hash: 1a409a2a43f4
- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Maksuttomalla alkeiskurssilla opetetaan tällä lukukaudella soittamaan rumpua. Esitteessämme lukee huilu, mutta sen opettaja on muuttanut pois. Naapurihuoneen shakinpelaajien säästämiseksi alkamisaikaa on myöhennetty: se oli klo 18.00 ja on nyt klo 19.40. Soittimet saa lainaksi, ja korvatulppia on purkissa oven vieressä.
  question: Mitä soitinta alkeiskurssilla opetetaan, ja mihin kellonaikaan kurssi alkaa?
  terms:
    drum: [rumpu, "-rumpu", rummun, rumpujen, rummutus, lyömäsoitin, lyömäsoitinta, lyömäsoittimen, lyömäsoittimia, "rumpu*", "rummu*"]
    flute: [huilu, -huilu, huilunsoitto, huilunsoiton]
  reply: Alkeiskurssilla opetetaan soittamaan rumpua, ja kurssi alkaa klo 19.40.
  source_hash: f21dd164bef2
  text_hash: dfa9c43ce90e
- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Lupasin tehdä nuotioillalliselle keittoa kurpitsoista, jos palstalta tulisi niitä tarpeeksi, ja muussa tapauksessa sipuleista. No, kärräsin juuri kotiin enemmän kuin jaksan nostaa, joten se kysymys on ratkaistu. Laitan nyt ruokaa 26 hengelle. Kerhotalon ovessa olevassa listassa lukee 18, mutta se kirjoitettiin ennen kuin melojat pyysivät päästä mukaan.
  question: Mitä keittoa tehdään ja kuinka monelle hengelle?
  terms:
    pumpkin: [kurpitsa, "-kurpitsa", kurpitsoita, kurpitsoja, "kurpitsa*"]
    onion: [sipuli, sipuleita, sipuleja, "sipuli*"]
  reply: Kurpitsakeittoa tehdään 26 hengelle.
  source_hash: 966405a4a961
  text_hash: 00ee5b93b3ef
