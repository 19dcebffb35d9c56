- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Hyvä vuokranantaja,
    suurkiitokset siitä, että lähetitte miehiä vasaroineen aamunkoitteessa vapaapäivänäni. Olipa herätys. Olin anellut aikaisinta käyntiä, jonka vain saisitte järjestymään, kun myrsky oli tulossa, ja he saivat työn valmiiksi ja lakaisivat portaat ennen kuin ensimmäinen pisara putosi. Koko yön satoi kaatamalla, ja ämpärini pysyivät komerossa. Muistan tämän varmasti, kun vuokrasopimuksen uusiminen tulee ajankohtaiseksi.
  question: Onko vuokralainen tyytyväinen siihen, miten korjaus hoidettiin?
  echo:
    yes: [on, on kyllä]
    no: [ei ole]
  reply: Kyllä. Kiitokset ovat vilpittömät, koska vuokralainen pyysi aikaista käyntiä ja korjaus piti sateen ulkona.
  source_hash: cf55064adbf9
  text_hash: 8e682fe58526
- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Toisen kerroksen asukas: Isännöitsijä on luvannut, että lämmitys korjataan talveen mennessä. Hän kuulosti hyvin vilpittömältä. Luuletko, että niin käy?
    Viidennen kerroksen asukas: Luotan häneen täysin. Se on aivan yhtä varmaa kuin uusi hissi.
    Toisen kerroksen asukas: Muutin tänne vasta viime kuussa. Milloin hän sen lupasi?
    Viidennen kerroksen asukas: Silloin, kun odotin poikaani. Nykyään poika kantaa kauppakassini portaita ylös.
  question: Uskooko viidennen kerroksen asukas, että lämmitys korjataan talveen mennessä?
  echo:
    yes: [uskoo, uskoo kyllä]
    no: [ei usko]
  reply: Ei. Asukas vertaa asiaa hissiin, joka luvattiin monta vuotta sitten mutta jota ei koskaan tullut.
  source_hash: e0b3519639c1
  text_hash: e30ad5674ad9
- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Halusit tietää, mitä isä tuumi rakentamastasi muurista ja pitäisikö sinun loukkaantua. Muista, että hän oli muurarina neljäkymmentä vuotta ja että tuomiokirkko oli hänen sanojensa mukaan ”ihan siisti”. Työstä, josta hän ei pidä, hän sanoo aina ”oikein kaunis” ja alkaa sitten puhua säästä. No, sinun muurisi hän kävi vesivaakansa kanssa läpi kahdesti, hyvin hitaasti, ja sanoi: ”Olen huonompiakin nähnyt.” Kysyin, oliko se oikein kaunis. ”Niin en sanoisi”, hän vastasi ja kysyi, kuka sinua oli opettanut.
  question: Arvostaako isä muuria?
  echo:
    yes: [arvostaa, arvostaa kyllä]
    no: [ei arvosta]
  reply: Kyllä. Hänen suustaan nihkeä huomautus on suuri kehu, ja hän kieltäytyi käyttämästä ilmausta, jonka hän varaa huonona pitämälleen työlle.
  source_hash: 42576aa94a85
  text_hash: c9a5c5fffd20
