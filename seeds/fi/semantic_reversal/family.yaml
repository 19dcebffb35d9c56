- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Toivottavasti olet nyt ylpeä itsestäsi, pikkusisko. Ennen kuin kaukoputkesi saapui, olin kunnon mies, joka meni aikaisin nukkumaan. Nyt seison pihalla aamunkoittoon asti, päivälliseni jäähtyy ja naapurit vaihtavat kadun toiselle puolelle välttyäkseen kuuta koskevilta luennoiltani. Olet pilannut eläkepäiväni. Olen jo tilannut uuden linssin, ja pidän sinua vastuussa siitäkin.
  question: Pitääkö veli lahjasta?
  echo:
    yes: [pitää, tykkää, pitää kyllä, tykkää kyllä]
    no: [ei pidä, ei tykkää]
  reply: Kyllä. Hänen valituksensa on leikkiä, sillä hän käyttää kaukoputkea koko yön ja on tilannut uuden linssin.
  source_hash: e46013690ea3
  text_hash: 6dc29ecb2615
- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Setäsi täällä. Taasko sinä muutat? Tämä on neljäs kerta kolmessa vuodessa, ja pianon jälkeen vannoin kantaneeni viimeisen laatikkosi. Polveni vihaavat sinua. Pakettiautoni vihaa sinua. Olen ovesi edessä sunnuntaina kahdeksalta, joten pakkaa kaikki valmiiksi, ja kahvia on sitten parasta olla.
  question: Aikooko setä auttaa muutossa?
  echo:
    yes: [aikoo, auttaa, aikoo auttaa, aikoo kyllä, auttaa kyllä]
    no: [ei aio, ei auta]
  reply: Kyllä. Hän nurisee mutta sanoo olevansa oven edessä sunnuntaina kahdeksalta.
  source_hash: 4c4a838c65cc
  text_hash: 5d94720e55e0
- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Kultaseni, totta kai saat äitini sormuksen kosintaa varten. Olen aina sanonut, että siitä tulee sinun, niin lukee testamentissanikin, eikä mikään tee minua onnellisemmaksi kuin ajatus siitä rakkaasi sormessa. Saat sen heti samana päivänä, kun minä en sitä enää tarvitse. Lääkäri muuten sanoo, että minulla on viisikymppisen naisen sydän. Koska kosit lauantaina, lähetän ohessa erittäin hyvän kultasepän osoitteen.
  question: Tarvitseeko kosija lauantaiksi jonkin muun sormuksen?
  echo:
    yes: [tarvitsee, tarvitsee kyllä]
    no: [ei tarvitse]
  reply: Kyllä. Kirjoittaja aikoo luovuttaa sormuksen vasta kuolemansa jälkeen ja ohjaa kosijan lauantaita varten kultasepän luo.
  source_hash: 50e79d08a98e
  text_hash: d66ae64d4692
