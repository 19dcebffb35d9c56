- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Hyvät vanhemmat, luokkamme lemmikiksi tulee kilpikonna. Lapset olivat äänestäneet kania, mutta kävi ilmi, että eläimen karva saa useat heistä aivastelemaan. Kasvattajan piti tulla keskiviikkona, mutta hän pyysi saada tulla sen sijaan maanantaina, ja olemme suostuneet. Ylimääräiset salaatinlehdet ovat erittäin tervetulleita.
  question: Minkä eläimen luokka saa, ja minä viikonpäivänä kasvattaja tulee?
  terms:
    tortoise: [kilpikonna, "-kilpikonna", kilppari, "kilpikonna*"]
    rabbit: [kani, kaniini, pupu, jänis, jäniksen]
  reply: Luokka saa kilpikonnan, ja kasvattaja tulee maanantaina.
  source_hash: 7bd27fc9416b
  text_hash: 7726d178f36c
- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Hyvä huoltaja, poikanne sai kevätnäytelmässämme ensin suden roolin, mutta muriseminen kipeytti hänen kurkkunsa. Hän on ottanut ilomielin vastaan pöllön roolin. Siinä välissä hän oli viikon sammakkona, joten lopettakaa kaiken vihreän ompeleminen. Tarvitsemme hänen pukunsa viimeistään 16. huhtikuuta emmekä 22. huhtikuuta, kuten edellisessä kirjeessä luki, koska valokuvaaja tulee etuajassa.
  question: Mitä eläintä poika esittää, ja mihin päivään mennessä hänen pukunsa tarvitaan?
  terms:
    owl: [pöllö, "-pöllö", huuhkaja, "pöllö*"]
    wolf: [susi, suden, sutta, sutena]
    frog: [sammakko, sammakon, rupikonna]
  reply: Poika esittää pöllöä, ja hänen pukunsa tarvitaan viimeistään 16. huhtikuuta.
  source_hash: 9e7699c36fc5
  text_hash: 7c889acd436b
- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    Luokka oli suunnitellut rakentavansa tiedemessuille tulivuoren ja luovuttavansa sen 3. joulukuuta. Uudessa, sitovaksi sovitussa äänestyksessä tuulimylly voitti sukellusveneen yhdellä ainoalla äänellä. Sitten sihteeri löysi kolme laskematta jäänyttä lippua, kaikki häviäjän hyväksi, ja käänsi tuloksen. Opettaja hylkäsi niistä kaksi kaksoiskappaleina ja muistutti kaikkia, että tasatilanteessa voittaa halvempi pienoismalli eli se, joka ei tarvitse vesiallasta. Hän jatkoi määräaikaa 7. joulukuuta asti. Hänen myöhemmin taululle kirjoittamansa 15. joulukuuta oli lipsahdus, ja hän on pyyhkinyt sen pois.
  question: Minkä pienoismallin luokka rakentaa, ja minä päivänä se on luovutettava?
  terms:
    windmill: [tuulimylly, mylly, tuulivoimala, tuuliturbiini, "tuulimylly*"]
    volcano: [tulivuori, tulivuoren, tulivuorta, tulivuorimalli]
    submarine: [sukellusvene, sukellusveneen, sukellusvenettä, sukellusvenemalli]
  reply: Luokka rakentaa tuulimyllyn, joka on luovutettava 7. joulukuuta.
  source_hash: 458e173b148a
  text_hash: 26b1403a4397
