- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    Tämän lukukauden lukujärjestyksessä nuorempien kuoron paikka on kirjasto ja vanhempien oppilaiden kuoron paikka ruokala. Kokeisiin lukevien oppilaiden valitusten vuoksi kuoroja pyydettiin vaihtamaan tiloja keskenään, ja näin ne ovat tehneet. Koska meteli kirjahyllyjen välissä siitä vain yltyi, vanhemmat oppilaat on nyt lähetetty edelleen liikuntasaliin. Kumman tahansa kuoron laulajia hakevia huoltajia pyydetään odottamaan pihalla.
  question: Missä nuorempien kuoro nyt harjoittelee?
  terms:
    canteen: [ruokala, "-ruokala", ruokasali, ruokailusali, ruokailutila, ruokailuhuone, ruokailuhuoneen, kanttiini, kahvila, kahvio, ravintola, lounassali, ruokailutiloissa]
    library: [kirjasto, -kirjasto, lukusali]
    gym: [liikuntasali, voimistelusali, jumppasali, urheilusali, kuntosali, liikuntahalli, urheiluhalli]
    courtyard: [piha, -piha, pihamaa, leikkikenttä, leikkikentän]
  source_hash: a7067dd4be08
  text_hash: d84c6c52b856

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Hyvät vanhemmat, maatilaretki maksaa vanhempainyhdistyksen lahjoituksen ansiosta nyt 14 euroa lapselta. Jättäkää lupalomakkeessa mainittu 22 euron hinta huomiotta. Mukaan lähtevät aikuiset maksavat 9 euroa, ja eväät voi tilata erikseen 5 eurolla.
  question: Kuinka monta euroa maatilaretki maksaa lasta kohden?
  source_hash: 3eadf3a7bc7f
  text_hash: 5ff12553fba1
- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Tyttärenne asetti koulun lainasoittimet tähän järjestykseen: trumpetti, viulu, huilu, rumpu. Kukin lapsi saa ylimmän vielä vapaana olevan toiveensa siinä järjestyksessä, jossa lomakkeet saapuivat meille. Hänen ykköstoiveensa viimeinen kappale meni pojalle, jonka lomake oli leimattu päivää ennen hänen lomakettaan, joten merkitsimme hänelle alustavasti kakkostoiveen, huomasimme sitten sen haljenneen ja siirryimme kolmostoiveeseen. Sihteeri on nyt saanut selville, että tyttärenne lomake lojui leimaamatta postilaatikossamme kolme päivää, ja rehtori vaatii, että laadimme listan uudelleen todellisen saapumisjärjestyksen mukaan. Pojan lomake leimattiin samalla, kun hän jätti sen. Haljennut soitinkin on korjattu.
  question: Minkä soittimen tytär saa?
  terms:
    trumpet: [trumpetti, trumpetin, torvi, torven, "trumpetti*"]
    violin: [viulu]
    flute: [huilu, -huilu, huilunsoitto, huilunsoiton]
    drum: [rumpu, "-rumpu", rummun, rumpujen, rummutus, lyömäsoitin, lyömäsoitinta, lyömäsoittimen, lyömäsoittimia, "rumpu*", "rummu*"]
  source_hash: 32bc48f3b8f8
  text_hash: 9cb46bbeba66
