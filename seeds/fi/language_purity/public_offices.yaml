- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Hyvä hakija, ilmoitimme, että tämän vuoden kalastusluvat jaettaisiin kirjastossa. Sen sisäkattoa korjataan, joten virkailijamme ottavat teidät vastaan sen sijaan lämmitetyssä teltassa. Pyydämme teitä saapumaan 23. tammikuuta. Aiempi aika, 9. tammikuuta, on peruttu, koska leimasimet eivät ole saapuneet.
  question: Missä kalastusluvat jaetaan ja minä päivänä?
  terms:
    tent: [teltta, "-teltta", teltan, juhlateltan, lämpöteltan, "teltta*", "-teltassa"]
    library: [kirjasto, -kirjasto, lukusali]
  reply: Kalastusluvat jaetaan lämmitetyssä teltassa 23. tammikuuta.
  source_hash: 715f7c7854fc
  text_hash: b79dddaa8b6a
- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    Valtuusto oli hyväksynyt kanavapolun varteen 45 puuta, kaikki mäntyjä. Puutarhuri selitti, että niiden juuret lahoaisivat niin märässä maassa, ja jäsenet päättivät istuttaa pajuja. Koska ne kasvavat leveämmiksi, määrää vähennettiin niin, että puita tulee 34. Erillinen 60 sypressin istutus hautausmaalle toteutetaan entiseen tapaan. Asukkaan valitus putoavista lehdistä merkittiin tiedoksi.
  question: Mitä puulajia kanavapolun varteen istutetaan ja kuinka monta puuta?
  terms:
    willow: [paju, "-paju", pajupuu, salava, raita, "paju*", pajuja]
    pine: [mänty, männyn, mäntyjen, männyistä, mäntypuu, mäntypuita, petäjä, pinja]
  reply: Valtuusto istuttaa kanavapolun varteen 34 pajua.
  source_hash: 1961555cf1ea
  text_hash: 8888c1ca2864
- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Hyvä kauppias, haitte lupaa myydä hunajaa 1. heinäkuuta alkaen. Toritoimisto myönsi teille sen sijaan luvan myydä kananmunia, koska niiden myyjiä on vähemmän, ja lykkäsi myyntinne alkamaan 8. heinäkuuta. Valituksenne johdosta apulaisjohtaja muutti tuotteeksi juuston ja aloituspäiväksi 15. heinäkuuta. Tuomioistuin on nyt todennut, ettei apulaisjohtajalla ollut toimivaltaa käsitellä valituksia, joten hänen päätöksensä on kokonaisuudessaan mitätön. Tutkittuaan itse toimiston päätöksen tuomioistuin myöntää teille luvan sen sijaan hakemallenne tuotteelle mutta pitää lykkäyksen voimassa. Päätökseen ei voi enää hakea muutosta.
  question: Mitä kauppiaalla on nyt lupa myydä ja mistä päivästä alkaen?
  terms:
    honey: [hunaja, "hunaja*"]
    eggs: [kananmunat, kananmuna, kananmunia, kananmunien, muna, munia, munien]
    cheese: [juusto]
  reply: Kauppiaalla on lupa myydä hunajaa 8. heinäkuuta alkaen.
  source_hash: f672995c556f
  text_hash: 776cac97403a
