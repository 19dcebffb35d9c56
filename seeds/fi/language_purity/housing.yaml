- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    Nuohoojan piti tulla keskiviikkona, mutta hänen pakettiautonsa on hajonnut, ja hän tuleekin lauantaina. Aioin jättää hänelle avaimen kukkaruukun alle. Tuuli kaataa sen vähän väliä, joten panen avaimen sen sijaan oven vieressä olevaan koriin.
  question: Minä viikonpäivänä nuohooja tulee, ja missä avain silloin on?
  terms:
    basket: [kori, -kori, vasu, koppa, kopan]
    flowerpot: [kukkaruukku, kukkaruukun, ruukku, ruukun, kukkapurkki, kukkapurkin]
  reply: Nuohooja tulee lauantaina, ja avain on oven vieressä olevassa korissa.
  source_hash: 6b0f705618e1
  text_hash: a2a06f274e1f
- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Hyvä naapuri, puutarhojemme välinen muuri rakennetaan kaiken tämän jahkailun jälkeen tiilestä. Kivi, ensimmäinen ajatuksemme, maksoi aivan liikaa, ja sittemmin sait minut luopumaan betonista, jonka valitsin seuraavaksi. Muurari oli tarjoutunut aloittamaan 4. maaliskuuta ja vaihtoi sitten päiväksi 18. maaliskuuta. Eilen hän kysyi, voisiko aloittaa vasta 29. maaliskuuta, mutta vaadin häntä pitämään sanansa, ja hän antoi periksi. Sidothan ruususi syrjään.
  question: Mistä materiaalista muuri rakennetaan, ja minä päivänä työ alkaa?
  terms:
    brick: [tiili, "-tiili", tiilen, tiiltä, tiilistä, tiiliä, punatiilen, tiilinen, tiilisen, "tiili*"]
    stone: [kivi, kiven, kiveä, luonnonkivi, luonnonkiven, kivimuuri, kiviaita, kivinen]
    concrete: [betoni, betoninen, "betoni*"]
  reply: Muuri rakennetaan tiilestä, ja työ alkaa 18. maaliskuuta.
  source_hash: 78eb8bd1a7b7
  text_hash: 6f912d4b812c
- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Edellisenä vuokralaisena minun oli määrä jättää sinulle vaatekaappi, minkä vuokranantaja oli hyväksynyt, ja luovuttaa avaimet 10. toukokuuta. Pyysit sen tilalle pianoa sekä kolmen päivän lykkäystä. Suostuin molempiin vuokranantajan hyväksynnän varassa; hänellä on viimeinen sana kaikkeen asuntoon jäävään mutta ei mitään sanavaltaa päivämääriimme. Nyt hän on kirjoittanut hylkäävänsä molemmat pyynnöt, nimennyt päiväksi 20. toukokuuta ja lisännyt, ettei panisi pahakseen, jos asuntoon jäisi kirjoituspöytä. En halua luopua omastani, joten asuntoon jää se, minkä hän alun perin hyväksyi. Päivämäärän osalta oma sopimuksemme pätee.
  question: Mikä huonekalu jätetään uudelle vuokralaiselle, ja minä päivänä avaimet luovutetaan?
  terms:
    wardrobe: [vaatekaappi, vaatekaapin, kaappi, kaapin, vaatekomero, komero, garderobi]
    piano: [piano]
    desk: [kirjoituspöytä, kirjoituspöydän, työpöytä, työpöydän, pöytä, pöydän]
  reply: Uudelle vuokralaiselle jätetään vaatekaappi, ja avaimet luovutetaan 13. toukokuuta.
  source_hash: de95d1f34b87
  text_hash: 8f46565c5ac3
