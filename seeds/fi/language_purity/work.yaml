- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    Toimistopäällikkö oli ensin järjestänyt vanhojen tilikirjojen säilytyksen kellariin. Kantajat oli varattu viemään ne maanantaina. Kun seinissä ilmoitettiin olevan kosteutta, tilalle valittiin ullakko. Sitä varten oli lainattava nostin, mikä lykkäsi työn torstaihin. Rakennustarkastaja on sittemmin jäljittänyt kosteuden kaatuneeseen siivousämpäriin ja varoittaa, että kattopalkit eivät mitenkään kestäisi painoa. Kokous perui siksi säilytyspaikan muutoksen. Ehdotuksesta palauttaa myös alkuperäinen päivä luovuttiin, sillä kantajat ovat ottaneet sille päivälle muuta työtä.
  question: Missä tilikirjoja tullaan säilyttämään, ja minä viikonpäivänä ne siirretään?
  terms:
    cellar: [kellari, "-kellari", pohjakerros, pohjakerroksen, "kellari*"]
    attic: [ullakko, ullakon, vintti, vintin, välikatto, välikaton, "ullakko*", yläkerta, yläkerran]
  reply: Tilikirjat siirretään kellariin torstaina.
  source_hash: d084ff4c9beb
  text_hash: 50bd686365a0
- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Yövuorolle: tavarantoimittajalta ovat loppuneet esiliinat, joista ilmoitimme, joten tässä kuussa teille jaetaan käsineet. Noutakaa ne kaapista C14, kun leimaatte itsenne sisään. Älkää välittäkö julisteesta, joka ohjaa kaapille A6, jonka sarana on ruostunut jumiin. Kuitatkaa naulassa roikkuvaan listaan.
  question: Mitä yövuorolle jaetaan ja mistä kaapista?
  terms:
    gloves: [käsineet, käsine, käsineitä, "-käsine", "-käsineet", "-käsineitä", hanska, hanskoja, "-hanska", "-hanskoja", hansikas, hansikkaat, hansikkaita, työhansikkaat, rukkaset, rukkasia, sormikkaat, sormikkaita, lapaset, "-hanskat", "-hansikkaat"]
    apron: [esiliina, esiliinoja, esiliinojen, essu]
  reply: Yövuorolle jaetaan käsineet kaapista C14.
  source_hash: 2036c1a42d9a
  text_hash: 7785cea403e2
- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Välitän tämän viestin ulkomaiselta valimolta, joka valmistaa uutta sammiotamme:
    ”Emme saa tilaamaanne terästä, joten teemme sammion kuparista, kuten puhelimessa sovittiin. Toimitus on 19. kesäkuuta. Yliviivatkaa sopimuksesta 5. kesäkuuta, sillä takominen tehdään käsin. Ainoa kääntäjämme on lähtenyt meiltä, joten kirjoittakaa mahdollinen vastauksenne ystävällisesti italiaksi.”
    Olen pyytänyt juustolaa raivaamaan yhden nurkan tyhjäksi.
  question: Mistä metallista sammio tehdään, ja minä päivänä se toimitetaan?
  terms:
    copper: [kupari, kuparinen, kuparisen, kuparista, vaski, vasken, "kupari*"]
    steel: [teräs, teräksen, teräksinen, terässammio]
  reply: Sammio tehdään kuparista ja toimitetaan 19. kesäkuuta.
  source_hash: 7a1029fbf0b6
  text_hash: 65e655e10d41
