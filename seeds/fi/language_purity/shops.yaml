- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Hyllyihimme tulevasta hillosta: olimme tilanneet 40 purkkia mansikkaa. Raekuuro on piessyt viljelijän penkit maan tasalle, joten hän toimittaa koko tilauksen sen sijaan kirsikkana. Poimiminen ja kivien poistaminen vievät häneltä enemmän aikaa, ja olemme sopineet pienentävämme tilauksen 28 purkkiin. Hänen viestinsä päättyy näin: ”Vastatkaa hollanniksi, sillä kirjanpitäjäni hoitaa kaikki vientitilauksemme eikä lue muita kieliä.”
  question: Mitä hilloa kauppa saa ja kuinka monta purkkia?
  terms:
    cherry: [kirsikka, kirsikan, kirsikoita, hapankirsikka, hapankirsikkahillo, "kirsikka*"]
    strawberry: [mansikka, mansikan, mansikoita, "mansikka*"]
  reply: Kauppa saa 28 purkkia kirsikkahilloa.
  source_hash: 01cc8eec9b24
  text_hash: 8647de28a2be
- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    Rehellinen räätäli! Olin tilannut takkini villasta, mutta hän näki minun raapivan itseäni mallitilkun takia, ja vaihdoimme kankaan silkkiin samaan hintaan. Mikä parasta, takki on valmis 11. helmikuuta. Kuitissani lukee 25. helmikuuta, mutta toinen asiakas perui tilauksensa, ja räätäli aikaisti vuoroani.
  question: Mistä kankaasta takki tehdään, ja minä päivänä se on valmis?
  terms:
    silk: [silkki, silkin, silkkinen, silkkisen, silkkistä, "silkki*"]
    wool: [villa, villainen, villaisen, villaista, villakangas, villakankaan, villatakki, villakangastakki]
  reply: Takki tehdään silkistä, ja se on valmis 11. helmikuuta.
  source_hash: 8d313edd58c3
  text_hash: 472ecdda3e39
- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Leipomosta hei. Kakkunne mauksi oli merkitty manteli ja noutoajaksi klo 10.00. Tänä aamuna jätin viestin, jossa muutin mauksi inkiväärin ja ajaksi klo 11.30, ja sitten toisen, jossa muutin mauksi luumun ja ajaksi klo 15.45. Unohtakaa se jälkimmäinen viesti kokonaan, koska olin soittanut väärälle asiakkaalle. Ensimmäinen oli tarkoitettu teille, mutta vain puolet siitä pitää paikkansa. Olin perustellut täytteen vaihtoa puuttuvalla toimituksella ja viivästystä rikkinäisellä uunilla. Toimitus on sittemmin saapunut, joten siltä osin kakku on tilauksenne mukainen; korjaaja ei ole saapunut.
  question: Minkä makuinen kakusta tulee, ja mihin kellonaikaan sen voi noutaa?
  terms:
    almond: [manteli, manteleita, mantelinen, "manteli*"]
    ginger: [inkivääri, "inkivääri*"]
    plum: [luumu, "luumu*"]
  reply: Kakun maku on manteli, ja sen voi noutaa klo 11.30.
  source_hash: d03b8e2a6a9d
  text_hash: 1daab5d8f140
