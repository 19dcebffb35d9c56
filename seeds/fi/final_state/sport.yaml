- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Huonoja uutisia, joukkue: kentän valonheittimet ovat hajonneet, joten emme mitenkään voi harjoitella torstaina klo 19.45. Kentänhoitaja löysi meille vuoron valoisaan aikaan, ja olemme samalla kentällä sunnuntaina klo 10.30. Ottakaa mukaan molemmat paidat ja reilusti vettä.
  question: Minä viikonpäivänä ja mihin kellonaikaan joukkue harjoittelee?
  source_hash: 5a0a49f2b09d
  text_hash: 44e0e04f2863
- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    Seuran syyskilpailu oli määrä juosta rannalla, mikäli merivartiosto hyväksyisi reitin. Muussa tapauksessa se siirtyisi metsään, tai stadionille, jos puistonvartijatkin vastustaisivat. Merivartiosto on nyt antanut meille kielteisen vastauksen, kun taas puistonvartijat ovat kirjoittaneet ja toivottaneet meille hyvää kilpailua. Kilpailun jälkeinen eväsretki on joka tapauksessa järvellä.
  question: Missä syyskilpailu juostaan?
  terms:
    beach: [ranta, "-ranta", rannan, hiekkarannan, uimarannan, merenrannan, rannikko, rannikon, rantahietikko, rantahietikon, ranta-alue, ranta-alueen, rantareitti, rantareitin, "-rannan", "-rannalla"]
    forest: [metsä, "-metsä", metsikkö, metsikön, "metsä*"]
    stadium: [stadion, stadionin, stadioniin, areena, urheilukenttä, urheilukentän]
    lake: [järvi, järven, järveä, järvenranta, järvenrannan, järvelle, järveen]
  source_hash: 87bf6264b6d8
  text_hash: a65badcdac82

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Viestinjuoksijat, ohjelman mukaan loppukilpailunne on klo 15.20, aina kaksikymmentäviisi minuuttia aitajuoksun alkamisen jälkeen. Aitajuoksua lykättiin sateen vuoksi puolella tunnilla, ja sitten kuuluttaja sanoi sen alkavan vielä neljäkymmentä minuuttia sitäkin myöhemmin. Hän korjasi juuri sanomansa: lisäviivästys on viisitoista minuuttia, ja ne neljäkymmentä koskivat pituushyppyä, joka on nyt klo 16.30. Pyysin tuomaria lykkäämään lähtöämme klo 17.00 asti, jotta pituushyppääjämme ehtisi juosta, mutta turhaan. Tavataan teltalla klo 15.10.
  question: Mihin kellonaikaan viestin loppukilpailu alkaa?
  source_hash: 88f747ab11aa
  text_hash: 33d798d1267d
