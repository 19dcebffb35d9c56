- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    Toimikunta käsitteli uudelleen mutajuoksussa maaliin pääseville annettavaa lahjaa. Viime kuussa valitut kynttilät eivät saaneet juoksijoilta kannatusta, ja jokainen saa niiden sijaan pyyhkeen. Ilmoittautumisia on tullut lisää, joten tilaus on nostettu 120 kappaleesta 160 kappaleeseen. Rahastonhoitaja huokaisi ja allekirjoitti.
  question: Mitä maaliin pääseville tilataan lahjaksi ja kuinka monta kappaletta?
  terms:
    towel: [pyyhe, "-pyyhe", pyyhkeen, pyyhettä, pyyhkeitä, pyyheliina, pyyheliinoja, kylpypyyhettä, kylpypyyhkeitä, käsipyyhettä, käsipyyhkeitä, "-pyyhettä", "-pyyhkeitä", "-pyyhkeen"]
    candle: [kynttilä, kynttilöitä]
  reply: Toimikunta tilaa maaliin pääseville 160 pyyhettä.
  source_hash: 6d19f5733236
  text_hash: dbd2420d7db5
- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Uimarit, anteeksi kaikki nämä viestit. Huomisaamun harjoitus piti pitää järvessä, ja eilen illalla vaihdoin paikaksi joen vesikasvien takia. Kasvit on nyt raivattu pois, joten unohtakaa se vaihto. Alkamisaika sen sijaan muuttuu, ja se on klo 7.50. Uimavalvoja ei ehdi tavalliseen aikaamme klo 7.15, eikä kukaan mene veteen ilman häntä.
  question: Missä huominen uintiharjoitus pidetään, ja mihin kellonaikaan se alkaa?
  terms:
    lake: [järvi, järven, järveä, järvenranta, järvenrannan, järvelle, järveen]
    river: [joki, joen, jokea, jokeen]
  reply: Huominen harjoitus pidetään järvessä, ja se alkaa aamulla klo 7.50.
  source_hash: 7b9dc2ea274f
  text_hash: 1d86253d9b2c
- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Kauden suunnitelman mukaan nuorten piti juosta metsässä tiistaisin. Aikuisille annettiin ranta. Heidän päivänsä oli perjantai. Sen jälkeen nuorten reitti on suljettu hakkuiden vuoksi, ja ryhmät ovat vaihtaneet päiviä keskenään koulun lukujärjestyksen takia. Nuorille tarjottiin niittyä, mutta heidän valmentajansa sanoi ottavansa sen vain, jos aikuiset kieltäytyisivät jakamasta omaa aluettaan. Aikuiset nurisivat tunnin ja suostuivat jakamaan. Huoltajien toive sunnuntaista hyväksyttiin, mutta sitten huoltajat itse peruivat sen, joten vaihto jäi voimaan.
  question: Missä nuoret juoksevat ja minä viikonpäivänä?
  terms:
    beach: [ranta, "-ranta", rannan, hiekkarannan, uimarannan, merenrannan, rannikko, rannikon, rantahietikko, rantahietikon, ranta-alue, ranta-alueen, rantareitti, rantareitin, "-rannan", "-rannalla"]
    forest: [metsä, "-metsä", metsikkö, metsikön, "metsä*"]
    meadow: [niitty, niityn, keto, kedon, laidun, laitumen, nurmi, nurmen, nurmikko, nurmikon]
  reply: Nuoret juoksevat rannalla perjantaisin.
  source_hash: 12726b4dced2
  text_hash: 787e7baad47a
