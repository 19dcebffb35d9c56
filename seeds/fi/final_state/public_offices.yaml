- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    Sihteeri muistutti, että torin myyntipaikkalupia koskevat hakemukset piti alun perin jättää viimeistään 6. maaliskuuta. Koska lomakkeet painettiin myöhässä, lautakunta jatkoi edellisessä kokouksessaan hakuaikaa 19. maaliskuuta asti. Kauppiaiden edustaja esitti hakuajan jatkamista edelleen 9. huhtikuuta asti, ja useat jäsenet puolsivat esitystä lämpimästi. Esitys jäi vaille enemmistön tukea. Lupia jaetaan 23. huhtikuuta alkaen.
  question: Mikä on myyntipaikkaluvan viimeinen hakupäivä?
  source_hash: b22173e5fdfe
  text_hash: c9550f7a73de
- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    Passipalvelu on avoinna yleisölle maanantaista perjantaihin. Se on jo vuosia ollut auki myöhään tiistaisin, mutta se ilta tarvitaan nyt henkilökunnan koulutukseen. Tästä hetkestä lähtien palvelemme niitä, jotka eivät pääse tulemaan työaikana, sen sijaan myöhään torstaisin.
  question: Minä viikonpäivänä passipalvelu on nykyään auki myöhään?
  source_hash: ee1bfad7c155
  text_hash: e2622284e5f2
- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Pysäköintisakkoanne koskeva päätöksemme päivättiin 3. marraskuuta ja postitettiin 5. marraskuuta. Valituksen on oltava meillä perillä viimeistään kymmenen päivän kuluttua siitä, kun olette saanut päätöksen kokonaisuudessaan. Kuittasitte kirjekuoren vastaanotetuksi 8. marraskuuta mutta huomautitte aiheellisesti, että yksi sivu puuttui. Postitimme kyseisen sivun 11. marraskuuta, ja kuittasitte sen kaksi päivää myöhemmin. Täydellinen jäljennös, jonka nouditte 17. marraskuuta, oli kaksoiskappale, eikä siitä ala uutta määräaikaa. Emme myöskään voi myöntää pyytämäänne lisäaikaa 30. marraskuuta asti. Viikonloput ja pyhäpäivät lasketaan mukaan kuten muutkin päivät.
  question: Mikä on viimeinen päivä, jona valitus voi saapua virastoon ajoissa?
  source_hash: 2585afe63c34
  text_hash: f1ced7605eaf
