- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Tiedän, että lupasin isoisälle kakun mansikoista, mutta torilla ne olivat homeessa, ja kirsikat maksavat maltaita. Sitten naapuri ilmestyi ovelle mukanaan pussillinen oman puunsa sitruunoita, joten käytin niitä. Kakku on nyt jäähtymässä. Voitko tuoda kynttilöitä?
  question: Mitä hedelmää tai marjaa isoisän kakussa on?
  terms:
    strawberry: [mansikka, mansikan, mansikoita, "mansikka*"]
    cherry: [kirsikka, kirsikan, kirsikoita, hapankirsikka, "kirsikka*"]
    lemon: [sitruuna, sitruunoita, sitruunoja, "sitruuna*"]
  source_hash: 45bad68226d2
  text_hash: cfba9a9bae90

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Minä täällä, älä kuuntele tätä kaiuttimesta. Tytön syntymäpäivälahjaksi ostettu potkulauta ei ole enää autotallissa, koska hän meni sinne etsimään luistimiaan. Vein sen alas kellariin, mutta laatikko alkoi pehmetä kosteudesta. Äitisi käski kokeilla parveketta, ikään kuin lapsi ei koskaan katsoisi ikkunasta ulos. Niinpä raahasin sen juuri ylös ullakolle, ja selkäni sanoo, että sinne se jää.
  question: Missä potkulauta on nyt piilossa?
  terms:
    garage: [autotalli, talli, autokatos, autokatoksen]
    cellar: [kellari, "-kellari", pohjakerros, pohjakerroksen, "kellari*"]
    balcony: [parveke, parvekkeen, parvekkeeseen, terassi]
    attic: [ullakko, ullakon, vintti, vintin, välikatto, välikaton, "ullakko*", yläkerta, yläkerran]
  source_hash: 370c3586a50f
  text_hash: d5878676621a

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Sisko: Hääpäivälounas on varattu kesäkuun 6. päiväksi.
    Veli: Olen silloin ulkomailla. Soitin ja siirsin sen kesäkuun 13. päivälle.
    Sisko: En ollut huomannut tuota, ja soitin sinun jälkeesi ja siirsin sen kesäkuun 27. päivälle.
    Veli: Sieltä soitettiin juuri ihmeissään. He pitivät minun muutokseni voimassa ja luulivat sinun muutostasi toiseksi seurueeksi. Käskin heidän perua minun varaukseni.
    Sisko: Voi ei. Minä käskin hetki sitten heidän perua minun varaukseni.
    Äiti: He peruivat molemmat, ja ne pöydät ovat jo menneet. Otin ainoan jäljellä olevan, joka on 20. kesäkuuta, eikä kukaan enää soita sinne.
    Veli: Voisimmeko kysyä alkuperäistä päivää? Matkani peruuntui.
    Äiti: Mitä minä juuri sanoin?
  question: Minä päivänä hääpäivälounas on?
  source_hash: 05483c349ab9
  text_hash: f189deceb21e
