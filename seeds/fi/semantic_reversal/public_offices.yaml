- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    Valtuusto keskusteli kirjaston pitämisestä auki iltaisin. Apulaispormestari sanoi: ”Mitä hyötyä on kirjastosta, joka suljetaan ennen kuin kukaan ehtii töistä kotiin? Pitäisikö lasten tehdä läksynsä katulampun alla? Onko olemassa halvempaa tapaa tehdä tälle kaupungille hyvää?”
  question: Kannattaako apulaispormestari ilta-aukioloa?
  echo:
    yes: [kannattaa, kannattaa kyllä]
    no: [ei kannata]
  reply: Kyllä. Kysymykset ovat retorisia, ja ne kaikki puoltavat kirjaston pitämistä auki myöhempään.
  source_hash: c20535298c1a
  text_hash: 344ae8c1c58d
- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Minun täytyy onnitella virkailijaa, joka palautti eläkehakemukseni kolme kertaa. Mikä silmä yksityiskohdille. Ensimmäisellä kerralla hän huomasi puuttuvan allekirjoituksen ja toisella kerralla väärän päivämäärän. Kolmannella kerralla hän havaitsi, että olin jättänyt pois yksitoista vuotta säilyketehtaalla, enkä ollut tiennyt niiden edes vaikuttavan asiaan. Eläkkeeni on sen seurauksena lähes kolmanneksen suurempi. Toivon todella, että hänen esimiehensä saavat kuulla tarkalleen, mihin hän aikansa käyttää.
  question: Onko kirjoittaja kiitollinen virkailijalle?
  echo:
    yes: [on, on kyllä]
    no: [ei ole]
  reply: Kyllä. Onnittelut ovat vilpittömät, koska virkailijan tarkkuus korotti kirjoittajan eläkettä lähes kolmanneksella.
  source_hash: e29a031e9e63
  text_hash: e1b886ce5023
- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Kun rahastonhoitajalta kysyttiin kantaa kävelysiltaan, hän sanoi: ”Kuka voisi vastustaa siltaa? Kuka epäisi lapsiltamme turvallisen koulutien? Näin puheenjohtaja meiltä yhä uudelleen kysyy, ja hyvin sykähdyttävää se onkin. Saanko lisätä muutaman oman kysymyksen? Kuka lapsista asuu vastarannalla? Eikö koulu muuttanut viime vuonna tälle puolelle? Ja eikö olekin onnellinen sattuma, että ainoa rakennus sillä puolella on puheenjohtajan ravintola?”
  question: Uskooko rahastonhoitaja, että kävelysiltaa tarvitaan koululaisia varten?
  echo:
    yes: [uskoo, uskoo kyllä]
    no: [ei usko]
  reply: Ei. Hän vain lainaa puheenjohtajan vetoomusta, ja hänen omat kysymyksensä vihjaavat, että silta palvelisi pelkästään puheenjohtajan ravintolaa.
  source_hash: 83129ac3736a
  text_hash: 295e8af4e226
