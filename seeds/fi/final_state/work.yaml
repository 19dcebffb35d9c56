- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Hyvät työtoverit, lähettäkää tämän vuoden viimeiset kululaskut viimeistään 12. joulukuuta. Henkilöstöoppaassa lukee 20. joulukuuta, mutta taloushallinto on siirtymässä uuteen ohjelmistoon ja tarvitsee lisäaikaa. Hyväksytyt laskut maksetaan tavalliseen tapaan 29. joulukuuta.
  question: Mihin päivään mennessä kululaskut on lähetettävä?
  source_hash: 881a5ea2347e
  text_hash: cca934c2f920
- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    Tiimi käsitteli viikoittaista suunnittelukokoustaan, joka pidettiin kevääseen asti tiistaisin. Sen jälkeen kokeiltiin perjantaita, jolloin puolet henkilöstöstä on etätöissä, ja sitten maanantaita, jolloin myyntiluvut eivät ole vielä tulleet. Suunnittelija ehdotti, että kokeiltaisiin keskiviikkoa. Muut olivat saaneet kokeiluista tarpeekseen, ja päätettiin palata kumpaakin kokeilua edeltäneeseen järjestelyyn.
  question: Minä viikonpäivänä suunnittelukokous tästä lähtien pidetään?
  source_hash: 813207f52229
  text_hash: 2142c270ae8d
- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Työnjohtaja: Tällä viikolla yövuorossa on hitsaaja maanantaina, puuseppä torstaina, sähköasentaja lauantaina ja harjoittelija sunnuntaina.
    Hitsaaja: Puuseppä ja minä olemme vaihtaneet öitä keskenämme.
    Puuseppä: Ja minä olen sen jälkeen vaihtanut häneltä saamani yön sähköasentajan kanssa.
    Harjoittelija: Minä vaihdoin hitsaajan kanssa ja otin sen yön, joka hänellä kaiken tuon jälkeen oli.
    Työnjohtaja: Harjoittelija ei voi olla töissä sinä yönä, hänellä on seuraavana aamuna koulua. Hänen vaihtonsa on mitätön, muut pysyvät voimassa.
    Sähköasentaja: Voisinko sitten minäkin perua omani? Siskoni vierailu peruuntui.
    Puuseppä: Valitan, ehdin jo ostaa konserttiliput.
  question: Minä viikonpäivänä puusepän yövuoro on?
  source_hash: f2bb63912c25
  text_hash: 12f7153c16de
