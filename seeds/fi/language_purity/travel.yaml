- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    Huomiselle dyyniratsastukselle ilmoittautuneille vieraille: ratsastatte kameleilla, sillä teille lupaamamme hevoset ovat kengitettävinä. Kuumuuden vuoksi lähdemme aamulla klo 6.20 emmekä klo 9.45. Ottakaa hattu mukaan ja täyttäkää juomapullonne kaivolla.
  question: Millä eläimillä vieraat ratsastavat, ja mihin kellonaikaan he lähtevät?
  terms:
    camel: [kameli, kameleilla, kameleja, kamelien, dromedaari, dromedaareilla, dromedaareja, "kameli*"]
    horse: [hevonen, hevosen, hevosta, hevosilla, hevosia, poni, poneilla]
  reply: Vieraat ratsastavat kameleilla ja lähtevät aamulla klo 6.20.
  source_hash: fb3a1fcd7b72
  text_hash: 7b02cfc34c8b
- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Hei, täällä matkanjohtajanne. Lentokoneemme ei pääse sumun vuoksi ilmaan, joten jatkamme junalla. Hetkinen, minulle kerrotaan juuri, että se on täynnä ja että meidät kaikki on sijoitettu laivaan. Unohtakaa lipuissanne lukeva portti B3 ja tulkaa tapaamaan minua portille D8. Kirjoitin äsken tekstiviestiin D18, mutta peukaloni vain lipsahti. Matkalaukkunne tuodaan teille perille.
  question: Millä ryhmä jatkaa matkaa, ja millä portilla sen pitää kokoontua?
  terms:
    ship: [laiva, "-laiva", alus, aluksen, lautta, lautan, vene, veneen, meritse, vesitse, meriteitse, vesiteitse, "laiva*"]
    plane: [lentokone, lentokoneen, kone, koneen, lentäen, lentoteitse]
    train: [juna, rautateitse]
  reply: Ryhmä jatkaa matkaa laivalla ja kokoontuu portilla D8.
  source_hash: 8d5b5b017230
  text_hash: bead3b89e000
- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Vaelluksenne oli määrä alkaa 12. elokuuta, ja ensimmäinen yö piti viettää teltassa. Sitten vaihdoimme sen yön majapaikan parempaan, luostariin. Eilen kerroin teille, ettei munkeilla ollut tilaa ja että nukkuisitte myllyssä, ja että lähtö lykkääntyisi viidellä päivällä. Työtoverini huomauttaa, että tilanpuute koskee viimeistä yötänne eikä ensimmäistä, joten jättäkää tuo majapaikan muutos huomiotta. Viivästys on todellinen, mutta opas on sittemmin kuronut noista päivistä kolme umpeen jättämällä häät väliin.
  question: Missä vaelluksen ensimmäinen yö vietetään, ja minä päivänä vaellus alkaa?
  terms:
    monastery: [luostari, "-luostari", temppeli, apottila, "luostari*"]
    tent: [teltta, "-teltta", teltan, juhlateltan, lämpöteltan, "teltta*", "-teltassa"]
    mill: [mylly, vesimylly, tuulimylly]
  reply: Vaellus alkaa 14. elokuuta, ja ensimmäinen yö vietetään luostarissa.
  source_hash: 03cc4a206a81
  text_hash: f7243c1b8582
