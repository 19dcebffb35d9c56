- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Kutsusi pitää henkilöstöpäivien avauspuhe oli viikkoni kohokohta, ja otan kohteliaisuuden vastaan koko sydämestäni. Voit luottaa siihen, että olen paikalla ensimmäisestä minuutista alkaen. Juuri sen puheen olen aina halunnut kuulla joltakulta, joka on tullut meille hiljattain, ja tiimini nuorella insinöörillä sattuu olemaan se aamupäivä vapaana. Painata toki ohjelma, kunhan olet puhunut hänen kanssaan. Varaa minulle paikka eturivistä, jossa aion kuunnella joka sanan ja taputtaa kaikkein kovimmin.
  question: Suostuuko kirjoittaja pitämään avauspuheen?
  echo:
    yes: [suostuu, suostuu kyllä]
    no: [ei suostu]
  reply: Ei. Kirjoittaja osallistuu vain kuulijana ja ehdottaa puhujaksi nuorta insinööriä.
  source_hash: d8a668d2683f
  text_hash: 050f39988e61
- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Rakkaalle työtoverille, joka syö jatkuvasti lounaani: senkin hirviö, olet iskenyt jälleen. Se tekee viisi kertaa tässä kuussa. Minun on syötävä lääkkeeni kanssa, ja eilen minua heikotti koko iltapäivän. Olen ilmoittanut asiasta esimiehelle ja odotan saavani korvauksen.
  question: Onko kirjoittaja vihainen työtoverille?
  echo:
    yes: [on, on kyllä]
    no: [ei ole]
  reply: Kyllä. Valitus on todellinen, sillä kirjoittajaa heikotti, hän on kertonut asiasta esimiehelle ja haluaa korvauksen.
  source_hash: f445f5878cda
  text_hash: 3d8dcc155ea1
- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Kysytte, olisiko entinen kirjanpitäjämme hyvä valinta hoitamaan tilejänne. Onpa ilo saada muistella häntä. Hän ei koskaan unohtanut kenenkään syntymäpäivää, eivätkä toimiston kasvit ole olleet entisellään hänen lähdettyään. Hänen lukunsa oli aina kirjoitettu siististi, ja varsin moni niistä täsmäsi pankin lukujen kanssa. Tunnen harvoja, jotka ottavat oikaisun vastaan yhtä hyväntuulisesti tai jotka ovat saaneet siinä yhtä paljon harjoitusta.
  question: Pitääkö kirjoittaja miestä pätevänä kirjanpitäjänä?
  echo:
    yes: [pitää, pitää kyllä]
    no: [ei pidä]
  reply: Ei. Kirjoittaja kehuu vain miehen miellyttäviä tapoja ja vihjaa, että tämän luvut olivat usein väärin.
  source_hash: 8fe522ca8f12
  text_hash: 915ed899e137
