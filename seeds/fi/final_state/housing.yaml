- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    Vesi on poikki koko talosta maanantaina pääventtiilin vaihdon ajan. Aiemmassa ilmoituksessamme luki torstai, mutta vuoto on pahentunut eikä putkimies suostu odottamaan. Täyttäkää muutama pullo sunnuntaina illalla. Portaat pestään tavalliseen tapaan keskiviikkona.
  question: Minä viikonpäivänä vesi on poikki?
  source_hash: eb62cb24b81f
  text_hash: ca49a1c47196
- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Hyvä vuokralainen, kun irtisanoitte sopimuksen, sovimme, että palautatte avaimet 31. elokuuta. Sittemmin olette pyytänyt saada jäädä 15. syyskuuta asti tai, ellei se käy, 6. syyskuuta asti. Välitin molemmat pyynnöt omistajalle, joka suhtautuu niihin ymmärtäväisesti mutta on jo tehnyt sopimuksen 3. syyskuuta saapuvan perheen kanssa eikä voi suostua kumpaankaan. Vuokravakuutenne palautetaan viimeistään 20. syyskuuta.
  question: Minä päivänä vuokralaisen on palautettava avaimet?
  source_hash: 577a443488d4
  text_hash: e91bc3a70873
- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    Rahaston varat riittävät tänä vuonna yhteen työhön. Jäsenet olivat aiemmin valinneet katon. Esitys, jonka mukaan sen sijaan korjattaisiin ikkunat, hyväksyttiin viidellä äänellä neljää vastaan. Lämmityskattilaa puoltanut muutosehdotus peruttiin. Rahastonhoitaja huomautti tämän jälkeen, että yksi esityksen kannattajista oli vuokralainen ja että vain omistajat saavat äänestää. Kyseinen ääni mitätöitiin. Sääntöjen mukaan esitys raukeaa äänten mennessä tasan, ja edellisen kokouksen päätöksen mukaan rahat käytetään hissiin, jos aiempi valinta jää voimaan mutta yksikään urakoitsija ei ole vielä tehnyt siitä tarjousta. Sihteeri ilmoitti, ettei minkäänlaista tarjousta ollut saapunut.
  question: Mihin rahaston varat käytetään tänä vuonna?
  terms:
    roof: [katto, katon, vesikatto, vesikaton, kattoremontti, kattoremontin, kattokorjaus, kattokorjauksen]
    windows: [ikkunat, ikkuna, ikkunoita, "ikkuna*"]
    boiler: [lämmityskattila, kattila, lämpökattila, boileri, lämminvesivaraaja, lämmitys, lämmityksen, lämmitysjärjestelmä]
    lift: [hissi, hisseihin, hissityö, "hissi*"]
  source_hash: 7f095a8168d0
  text_hash: 4026158ebe81
