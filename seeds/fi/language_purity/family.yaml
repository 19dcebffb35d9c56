- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    Tätisi täällä taas, asia koskee perhekuvaa. Unohda ranta, koska isoisän pyörätuoli uppoaa hiekkaan. Sitten päädyimme siltaan, mutta se on rakennustelineiden peitossa, joten kuva otetaan suihkulähteen luona. Valokuvaaja on myös siirtänyt aikaamme: se oli klo 10.30 ja on nyt klo 17.15, jolloin valo on pehmeämpi. Silitä paitasi ja tuo kaksosille kampa.
  question: Missä ja mihin kellonaikaan perhekuva otetaan?
  terms:
    fountain: [suihkulähde, suihkulähteen, suihkulähteeseen, suihkulähdettä, lähde, lähteen, suihkukaivo]
    beach: [ranta, "-ranta", rannan, hiekkarannan, uimarannan, merenrannan, rannikko, rannikon, rantahietikko, rantahietikon, ranta-alue, ranta-alueen, rantareitti, rantareitin, "-rannan", "-rannalla"]
    bridge: [silta, "-silta", sillan, sillalla, sillalta, sillalle, sillasta, sillassa, kävelysillan, kivisillan, jalankulkusillan, "-sillan", "-sillalta", "-sillalla"]
  reply: Perhekuva otetaan suihkulähteen luona klo 17.15.
  source_hash: 83cfb908fa1f
  text_hash: b60f3f41bd02
- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Kultaseni, syntymäpäiväillallinen on nyt sunnuntaina, koska veljesi on oltava töissä lauantaina, jolloin se oli tarkoitus pitää. Olin luvannut sinulle lammasta, mutta lihakauppiaalla ei ollut mitään ostamisen arvoista, joten paistan ankan. Tule nälkäisenä ja tuo iso kattilani takaisin.
  question: Mitä syntymäpäiväillalliselle paistetaan, ja minä viikonpäivänä illallinen on?
  terms:
    duck: [ankka, ankan, uuniankka, uuniankan, paistiankka, sorsa, sorsapaisti, "ankka*", "ankan*"]
    lamb: [lammas, lampaan, lampaanliha, lammaspaisti, lampaanpaisti, karitsa, karitsanliha, karitsanpaisti]
  reply: Syntymäpäiväillalliselle paistetaan ankka, ja illallinen on sunnuntaina.
  source_hash: 8cf97e584ea5
  text_hash: d3739b0e4b92
- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Me serkukset olimme sopineet häälahjaksi peilin, josta kukin maksaisi 60 euroa. Sitten valitsimme sen tilalle kehdon, josta kukin maksaisi 75 euroa, ja sovimme säännön: jos joku sukulainen olisi jo ostanut sellaisen, antaisimme kirjahyllyn ja kukin lisäisi tuohon osuuteen 10 euroa. Tätimme vannoi, ettei ollut ostanut mitään, joten olin vähällä tehdä tilauksen. Kävi ilmi, että hän oli sanoissaan tarkka: hänen miehensä osti sen, ja se on piilossa heidän autotallissaan pikku jalaksineen päivineen. Mies tarjoutui palauttamaan sen, mutta me emme ottaneet sitä kuuleviin korviimme. Nuorin halusi palata ensimmäiseen osuuteen ja hävisi äänestyksen.
  question: Mitä serkukset antavat lahjaksi, ja kuinka paljon kukin maksaa?
  terms:
    bookcase: [kirjahylly, hylly, hyllykkö, hyllykön, kirjakaappi, kirjakaapin, "kirjahylly*"]
    mirror: [peili]
    cradle: [kehto, kehdon, kätkyt, pinnasänky, pinnasängyn, vauvansänky, vauvansängyn]
  reply: Serkukset antavat lahjaksi kirjahyllyn, ja kukin maksaa 85 euroa.
  source_hash: 986a7b776083
  text_hash: ceb8ad7f9b31
