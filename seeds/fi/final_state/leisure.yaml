- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Ihana kummituskävely, mutta yksi varoituksen sana. Esitteessä neuvotaan kokoontumaan suihkulähteellä, mutta sen jälkeen kun aukio kaivettiin auki, opas on aloittanut kierroksen sillalta, ja olimme vähällä jäädä joukosta. Sieltä kuljetaan museon ohi ja päädytään miellyttävän kauhun vallassa linnan juurelle. Pankaa jalkaan matalat kengät.
  question: Mistä kummituskävely nykyään alkaa?
  terms:
    fountain: [suihkulähde, suihkulähteen, suihkulähteeseen, suihkulähdettä, lähde, lähteen, suihkukaivo]
    bridge: [silta, "-silta", sillan, sillalla, sillalta, sillalle, sillasta, sillassa, kävelysillan, kivisillan, jalankulkusillan, "-sillan", "-sillalta", "-sillalla"]
    museum: [museo]
    castle: [linna, linnoitus, linnoituksen, linnake, linnakkeen]
  source_hash: eabbcacbb11c
  text_hash: e45ff422090f

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Keramiikkaopettaja: Kulhonne poltetaan 16. tammikuuta, joten lasittakaa ne viimeistään 12. tammikuuta.
    Keramiikkaopettaja: Anteeksi, poltto on 23. tammikuuta. Katsoin lasten ryhmän kohdalta.
    Oppilas: Eikö paja ole sinä päivänä kiinni?
    Keramiikkaopettaja: Niinpä onkin, kopioin sen viime vuoden kalenterista. Nyt minulla on oikea sivu edessäni, ja kulhonne menevät uuniin 26. tammikuuta.
  question: Minä päivänä kulhot poltetaan?
  source_hash: 88b42509b54d
  text_hash: cde8ca89e303
- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Varasitte liput 10. huhtikuuta esitettävään näytelmään ja 17. huhtikuuta pidettävään konserttiin ja pyysitte meitä miehityksen muuttuessa siirtämään näytelmälippunne ensimmäiseen esitykseen, jossa pääosan näyttelijätär esiintyy. Hän on nyt vetäytynyt kaikista esityksistä, jotka ovat ennen 18. huhtikuuta. Jäljelle jäävät esitykset ovat 19. huhtikuuta, 22. huhtikuuta, 24. huhtikuuta ja 29. huhtikuuta. Näistä ensimmäinen on sittemmin peruttu, ja toinen on alusta asti ollut hänen varanäyttelijänsä ilta. Tästä riippumatta 17. huhtikuuta pidettäväksi aiottua tilaisuutta on lykätty kahdellatoista päivällä. Olemme toimineet ohjeenne mukaan, ja paikkoja oli vapaana kaikkiin esityksiin.
  question: Mille päivälle asiakkaan näytelmäliput nyt ovat?
  source_hash: 59f86aa35a2f
  text_hash: 996c6f8d0681
