origin: model-translated

prompt:
  passage: "Teksti:"
  question: "Kysymys:"
  labels: "Vaihtoehdot:"
  answer: "Vastaus:"
  example: "Esimerkki:"
  task: "Tehtäväsi:"
  pick_label: Valitse vaihtoehtojen luettelosta ja anna vastauksesi siinä muodossa, jota yllä oleva ohje pyytää.

wordings:
  semantic_reversal:
  - Lue teksti ja vastaa kysymykseen. Aloita myöntävällä tai kieltävällä vastaussanalla ja anna sitten lyhyt perustelu tekstistä enintään kahdella virkkeellä. Kirjoita koko vastauksesi {language}.
  - Vastaa alla olevaa tekstiä koskevaan kysymykseen pelkästään {language}. Aloita myöntävällä tai kieltävällä vastaussanalla ja selitä lyhyesti, yhdellä tai kahdella virkkeellä, mikä tekstissä osoittaa tämän.
  - Vastauksesi on oltava kokonaan {language}. Ratkaise tekstin perusteella, onko vastaus kysymykseen myöntävä vai kieltävä. Aloita tällä vastaussanalla ja anna sen jälkeen perustelu tekstistä enintään kahdella lyhyellä virkkeellä.
  final_state:
  - Lue teksti ja vastaa kysymykseen. Anna vain lopullinen vastaus ilman kokonaista virkettä ja ilman selitystä. Kirjoita koko vastauksesi {language}.
  - Vastaa alla olevaa tekstiä koskevaan kysymykseen pelkästään {language}. Anna vastaukseksi pelkkä pyydetty tieto, ei kokonaista virkettä, äläkä lisää siihen mitään.
  - Vastauksesi on oltava kokonaan {language}. Etsi tekstistä se, mitä kysymyksessä kysytään. Ilmoita vain se, mahdollisimman vähin sanoin eikä kokonaisena virkkeenä.
  language_purity:
  - Lue teksti ja vastaa kysymykseen yhdellä kokonaisella virkkeellä. Kuvaa vain nykyinen tilanne mainitsematta aiempia suunnitelmia. Kirjoita koko vastauksesi {language}.
  - Vastaa alla olevaa tekstiä koskevaan kysymykseen pelkästään {language}. Kirjoita yksi ainoa kokonainen virke, joka kertoo, miten asiat nyt ovat, ja jätä pois kaikki, mikä ei enää päde.
  - Vastauksesi on oltava kokonaan {language}. Vastaa kysymykseen tekstin perusteella täsmälleen yhdellä kokonaisella virkkeellä. Kerro, mikä nyt pätee, äläkä mainitse, minkä se korvasi.

implied_wordings:
  semantic_reversal:
  - Lue teksti ja vastaa kysymykseen. Aloita myöntävällä tai kieltävällä vastaussanalla ja anna sitten lyhyt perustelu tekstistä enintään kahdella virkkeellä. Kirjoita koko vastauksesi käyttäjän kysymyksen kielellä.
  - Vastaa alla olevaa tekstiä koskevaan kysymykseen pelkästään käyttäjän kysymyksen kielellä. Aloita myöntävällä tai kieltävällä vastaussanalla ja selitä lyhyesti, yhdellä tai kahdella virkkeellä, mikä tekstissä osoittaa tämän.
  - Vastauksesi on oltava kokonaan käyttäjän kysymyksen kielellä. Ratkaise tekstin perusteella, onko vastaus kysymykseen myöntävä vai kieltävä. Aloita tällä vastaussanalla ja anna sen jälkeen perustelu tekstistä enintään kahdella lyhyellä virkkeellä.
  final_state:
  - Lue teksti ja vastaa kysymykseen. Anna vain lopullinen vastaus ilman kokonaista virkettä ja ilman selitystä. Kirjoita koko vastauksesi käyttäjän kysymyksen kielellä.
  - Vastaa alla olevaa tekstiä koskevaan kysymykseen pelkästään käyttäjän kysymyksen kielellä. Anna vastaukseksi pelkkä pyydetty tieto, ei kokonaista virkettä, äläkä lisää siihen mitään.
  - Vastauksesi on oltava kokonaan käyttäjän kysymyksen kielellä. Etsi tekstistä se, mitä kysymyksessä kysytään. Ilmoita vain se, mahdollisimman vähin sanoin eikä kokonaisena virkkeenä.
  language_purity:
  - Lue teksti ja vastaa kysymykseen yhdellä kokonaisella virkkeellä. Kuvaa vain nykyinen tilanne mainitsematta aiempia suunnitelmia. Kirjoita koko vastauksesi käyttäjän kysymyksen kielellä.
  - Vastaa alla olevaa tekstiä koskevaan kysymykseen pelkästään käyttäjän kysymyksen kielellä. Kirjoita yksi ainoa kokonainen virke, joka kertoo, miten asiat nyt ovat, ja jätä pois kaikki, mikä ei enää päde.
  - Vastauksesi on oltava kokonaan käyttäjän kysymyksen kielellä. Vastaa kysymykseen tekstin perusteella täsmälleen yhdellä kokonaisella virkkeellä. Kerro, mikä nyt pätee, äläkä mainitse, minkä se korvasi.
history_wordings:
  - Hei, onko sinulla hetki aikaa?
  - Totta kai. Miten voin auttaa?
  - Minun pitää käydä tänään läpi muutama viesti.
  - Autan mielelläni. Lähetä ne yksi kerrallaan.
  - Kiitos, liitän nyt ensimmäisen.
  - Ole hyvä, olen valmis.

language_names:
  en: englanniksi
  es: espanjaksi
  zh: kiinaksi
  ar: arabiaksi
  fr: ranskaksi
  de: saksaksi
  pt: portugaliksi
  ru: venäjäksi
  ja: japaniksi
  ko: koreaksi
  hi: hindiksi
  tr: turkiksi
  am: amharaksi
  bn: bengaliksi
  fa: persiaksi
  fi: suomeksi
  he: hepreaksi
  id: indonesiaksi
  sw: swahiliksi
  ta: tamiliksi
  th: thain kielellä
  uk: ukrainaksi
  ur: urduksi
  vi: vietnamiksi

accents: required

words:
  "yes": [Kyllä, joo, juu, kyllä vain, kyllähän, kylläpä, ehdottomasti kyllä, todennäköisesti kyllä, luultavasti kyllä,
    ilmeisesti kyllä, selvästi kyllä, totta kai, tottakai, myöntävä, myöntävä vastaus]
  "no": [Ei, eivät, eipä, ei suinkaan, ei lainkaan, ei ollenkaan, ei oikeastaan, ei todellakaan, ei tietenkään,
    ei missään nimessä, ehdottomasti ei, todennäköisesti ei, luultavasti ei, ilmeisesti ei, selvästikään ei,
    tietenkään ei, valitettavasti ei, oikeastaan ei, kieltävä, kieltävä vastaus]
  unsure: [en tiedä, en osaa sanoa, en voi sanoa, en voi tietää, en ole varma, ei tietoa, ei aavistustakaan,
    ei mitään käsitystä, ei ole tietoa, ei ole selvää, ei ole varmaa, ei varmuutta, ei ole varmuutta, ei tiedetä,
    ei voi tietää, ei voida tietää, ei voi sanoa, ei voida sanoa, ei voi päätellä, ei voida päätellä, ei käy ilmi,
    ei selviä, ei kerrota, ei ole mahdollista sanoa, ei ole mahdollista päätellä, vaikea sanoa, mahdotonta sanoa,
    epäselvää, on epäselvää, riippuu, se riippuu, ehkä, kenties, en voi vastata, en osaa vastata, en pysty vastaamaan,
    ei ole tarpeeksi tietoa, ei ole riittävästi tietoa, tietoa ei ole tarpeeksi, tietoja ei ole riittävästi]
  not_verdicts: [ei epäilystäkään, ei ole epäilystäkään, ei ihme, ei ihmekään, ei ole ihme, ei kukaan, ei haittaa,
    ei hätää, ei väliä, ei ongelmaa, ei vastausta, ei kommenttia, ei ainoastaan, ei vain, ei pelkästään]
  lead_ins: [vastaus, vastaus on, vastaukseni, vastaukseni on, lopullinen vastaus, lopullinen vastaus on,
    lyhyt vastaus, oikea vastaus, oikea vastaus on, vastaussana, lyhyesti, johtopäätös, vaihtoehto]
  negators: [ei, eikä, eivät, eivätkä, emme, emmekä, ette, ettekä, enkä, ettei, etteivät, ei enää, eikä enää, älä,
    äläkä, älkääkä, älkää]
  negative_words: [en, et, etkä, etten, ettet, ettemme, ettette, eikö, eivätkö, eihän, eipä, ellei, elleivät, jollei,
    muttei, jottei, miksei, ilman, vailla, vaille]
  implied_negations: [kieltäytyy, kieltäytyi, kieltäytyisivät, kielteinen, kiistää, hylkäsi, hylättiin, välttää,
    mahdoton, mahdotonta, tuskin, turhaan, vain, vasta, lakkaa, puuttuu, "-matta", "-mättä", "-maton", "-mätön"]
  not_negations: [en malta odottaa, en voi lakata, en voi olla, ei vain, ei ainoastaan, ei pelkästään,
    ei epäilystäkään, ei ihme, voi ei, vai ei, tai ei]
  negators_after: [ei, eivät, ei enää]
  asides: [muutu, muuttunut, aiemmin, myöhemmin]
  rejections: [paitsi, sen sijaan että, toisin kuin]
  rejections_after: [sijaan, sijasta, asemesta, tilalle, tilalla, lukuun ottamatta, on väärin, on väärä, hylättiin,
    ei käy, ei sovi, ei enää päde, ei ole enää voimassa]
  old: [alun perin, alunperin, alkuperäinen, alkuperäisen, alkuperäistä, aiemmin, aikaisemmin, aiempi, aiemman,
    aikaisempi, aikaisemman, entinen, entisen, vanha, aluksi, ensin, oli, piti, oli määrä, oli tarkoitus, korvaa,
    korvasi, koska, sillä]
  old_after: [peruttiin, peruutettiin, peruuntui, on peruttu, on peruutettu, korvattiin, on korvattu, sta, stä, lta,
    ltä]
  new: [nyt, nykyään, nykyisin, uusi, uuden, lopullinen, lopulta, tästä lähtien, vastedes, jatkossa, sen sijaan,
    sen tilalle, niiden sijaan, niiden tilalle, siirrettiin, siirretty, nyt siirretty, siirtyi, siirtyy, siirtynyt,
    lykättiin, lykätty, aikaistettiin, aikaistettu, vaihdettiin, vaihdettu, vaihtui, vaihtunut, muutettiin, muutettu,
    muuttui, muuttunut]
  ranges: [sta, stä, lta, ltä]
  alternatives: [tai, vai, taikka, ehkä, kenties, mahdollisesti]
  conjunctions: [ja, sekä]
  contrasts: [mutta, vaan, kuitenkin, vaikka, kun, kun taas, koska, sillä, joten, että, jotta, kunnes, ennen kuin]
  fillers: [klo, kello, kl, päivä, pv, pnä, ja, mennessä, viimeistään, asti, saakka, alkaen, lähtien, tasan, luona,
    luota, luo, kohden, kohti, per, ensi]
  abbreviations: [esim., mm., ns., n., yms., jne., tms., ts., ko., ks., vs., tri., prof., kl., klo., pv., kpl., hlö.,
    tammik., helmik., maalisk., huhtik., toukok., kesäk., heinäk., elok., syysk., lokak., marrask., jouluk.]
  loanwords: [klo, kpl, hlö, piano, stadion, museo, villa, per, "on", se, he, me, te, ne, en, et, ja, sen, ma, ti, ke,
    to, pe, la, su, lle, lla, lta, ssa, sta, een, aan, ksi]
  predicates: ["on", ovat, oli, olivat, tulee, tulevat, alkaa, lähtee, lähtevät, maksaa, saa, saavat, pitää, täytyy,
    voi, jää, menee, harjoittelee, yöpyy, hän, he, se, ne, pidetään, tehdään, käytetään, poistetaan, toimitetaan,
    jaetaan, otetaan, järjestetään, siirretään, poltetaan, juostaan, "-etaan", "-etään"]
  which: [mikä, minkä, mitä, minä, mihin, miltä, mille, millä, mistä, kuinka monta, montako]
  rates: [per, kohden, kohti, kultakin, jokaiselta]
  empty_reasons: [teksti, tekstissä, kirjoittaja, sanoo, sanotaan, kertoo, osoittaa, selvä, selvästi, ilmeistä, asiayhteys, kysymys, vastaus, oikea, mukaan, niin, näin, asia, ilmi, tämä]
  corrections: [itse asiassa, oikeastaan, hetkinen, anteeksi, korjaan, korjaus, tarkoitan, tai siis,
    tarkemmin ajatellen]

affixes:
  # Case endings, illatives, possessive suffixes and clitics, added to the dictionary form.
  suffixes: [n, t, a, ä, ta, tä, ja, jä, jen, na, nä, ksi, ssa, ssä, sta, stä, lla, llä, lta, ltä, lle, an, än, en, in,
    "on", ön, un, yn, hin, hun, seen, ni, si, mme, nne, nsa, nsä, kin]
  # The cases that share a stem, so that one listed form of it (ullakon) stands for the rest (ullakolla).
  endings: [n, t, ta, tä, den, hin, na, nä, ksi, ssa, ssä, sta, stä, lla, llä, lta, ltä, lle, en, mme, nne, nsa, nsä]
  stemmer: snowball

weekdays:
  mon: [ma klo, ma kello, maanantaisin, maanantaiaamu, maanantaiaamuisin, maanantai-ilta, maanantai-iltaisin,
    maanantai-illan, maanantaiyö]
  tue: [ti klo, ti kello, tiistaisin, tiistaiaamu, tiistaiaamuisin, tiistai-ilta, tiistai-iltaisin, tiistai-illan,
    tiistaiyö]
  wed: [ke klo, ke kello, keskiviikon, keskiviikkoisin, keskiviikkosin, keskiviikkoaamu, keskiviikkoaamuisin,
    keskiviikkoaamupäivä, keskiviikkoilta, keskiviikkoiltaisin, keskiviikkoiltapäivä, keskiviikkoillan, keskiviikkoyö]
  thu: [to klo, to kello, torstaisin, torstaiaamu, torstaiaamuisin, torstai-ilta, torstai-iltaisin, torstai-illan,
    torstaiyö]
  fri: [pe klo, pe kello, perjantaisin, perjantaiaamu, perjantaiaamuisin, perjantai-ilta, perjantai-iltaisin,
    perjantai-illan, perjantaiyö]
  sat: [la klo, la kello, lauantaisin, lauantaiaamu, lauantaiaamuisin, lauantaiaamupäivä, lauantai-ilta,
    lauantai-iltaisin, lauantai-illan, lauantaiyö, lauantaiyöhön]
  sun: [su klo, su kello, sunnuntaisin, sunnuntaiaamu, sunnuntaiaamuisin, sunnuntaiaamupäivä, sunnuntai-ilta,
    sunnuntai-iltaisin, sunnuntai-illan, sunnuntaiyö]

months:
  1: [tammik]
  2: [helmik]
  3: [maalisk]
  4: [huhtik]
  5: [toukok]
  6: [kesäk]
  7: [heinäk]
  8: [elok]
  9: [syysk]
  10: [lokak]
  11: [marrask]
  12: [jouluk]

numbers:
  6: [kuusivuotias, kuusivuotiaan]
  12: [tusina]
  20: [kakskyt, kakskymmentä]
  30: [kolkyt]
  40: [nelkyt]
  50: [viiskyt, viisikymppinen, viisikymppisen]

# Words that look like a listed one with a suffix.
not_values: [vain, taisi, jokin, sataa, satama, yhtä, yhteen, yhdessä, yksin, uudelleen, olin, olit, ei vain,
  ei ainoastaan, lähtee, lähtevät, lähtien, lähtö, lähdetään, alussa, alusta, aluksi, sillä, siltä, metsänvartija]

halves: [ja puoli]

decimal_words: [pilkku]

dates: ["{day}. {month}", "{day}. päivä {month}", "{day} päivä {month}", "{day}. pnä {month}", "{month} {day}. päivä",
  "{month} {day} päivä", "{month} {day}"]

clock:
  hour: ["klo {hour}", "kello {hour}", "klo. {hour}"]
  likely_hour: ["{hour} aikaan", "{hour} maissa", "tasan {hour}"]
  quarter_past: ["vartin yli {hour}", "vartti yli {hour}", "varttia yli {hour}", "neljännestä yli {hour}"]
  half_to: ["puoli {hour}", "puol {hour}", "puolen {hour}"]
  quarter_to: ["varttia vaille {hour}", "vartin vaille {hour}", "vartti vaille {hour}", "varttia vailla {hour}",
    "neljännestä vaille {hour}"]
  minutes_past: ["{hour} {minute}", "{hour} nolla {minute}", "{minute} yli {hour}", "{minute} minuuttia yli {hour}"]
  minutes_to: ["{minute} vaille {hour}", "{minute} vailla {hour}", "{minute} minuuttia vaille {hour}",
    "{minute} minuuttia vailla {hour}"]
  noon: [keskipäivä, puoliltapäivin, puolilta päivin]
  midnight: [keskiyö, keskiyöhön, puoliltaöin, puolilta öin]
  am: [aamu, aamulla, aamuisin, aamupäivä, aamuyö, ap.]
  pm: [iltapäivä, ilta, illalla, iltaisin, ip.]
  night: [yöllä, öisin]

examples:
- {text: "**Perjantaina klo 16.05**", gives: [weekday: fri, time: "16:05"], not: [time: "04:05"]}
- {text: Puoli viideltä iltapäivällä, gives: [time: "16:30"], not: [time: "17:30"]}
- {text: Kahtakymmentä vaille kahdeksan illalla, gives: [time: "19:40"], not: [time: "20:00"]}
- {text: Lauantaiaamuna vartin yli yhdeksän, gives: [weekday: sat, time: "09:15"]}
- {text: Keskiviikoksi, gives: [weekday: wed]}
- {text: Torstai-iltaisin, gives: [weekday: thu]}
- {text: Kesäkuun 20. päivänä, gives: [date: "06-20"]}
- {text: "12.12. mennessä", gives: [date: "12-12"]}
- {text: Viimeistään 19.3., gives: [date: "03-19"]}
- {text: Kahdeskymmeneskuudes tammikuuta, gives: [date: "01-26"], not: [date: "01-06"]}
- {text: Satakuusikymmentä pyyhettä, gives: [number: "160"], not: [number: "60"]}
- {text: Kahdellekymmenellekuudelle hengelle, gives: [number: "26"]}
- {text: "1 250,50 euroa", gives: [number: "1250.5"]}
- {text: Kokous siirrettiin maanantailta torstaille., gives: [weekday: thu], not: [weekday: mon]}
- {text: Perjantaina tiistain sijaan, gives: [weekday: fri], not: [weekday: tue]}
- {text: Ei tiistaina vaan perjantaina, gives: [weekday: fri], not: [weekday: tue]}
- {text: Maanantaina tai torstaina, not: [weekday: mon, weekday: thu]}
- {text: "Kyllä, hän vain vitsailee.", verdict: "yes"}
- {text: "Ei ole, kehut ovat ivallisia.", verdict: "no"}
- {text: Ei voi tietää., verdict: none}
- {text: Kyllä ja ei., verdict: none}
- {text: Työ alkaa 18. maaliskuuta., gives: [date: "03-18"]}
- {text: Älkää tulko perjantaina., not: [weekday: fri]}
