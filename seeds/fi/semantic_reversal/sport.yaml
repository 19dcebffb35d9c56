- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Kapteeni: Tuletko meille maaliin taas ensi kaudella?
    Maalivahti: Lisää mutaa, lisää mustelmia, lisää aamuja palelemassa sen toivottoman puolustuksen takana? Mieluummin söisin hanskani.
    Kapteeni: Noin sinä sanot joka vuosi, ja sitten olet ensimmäisenä paikalla.
    Maalivahti: Totta, enkä ole koskaan pystynyt vastustamaan teidän porukkaanne. No, olkoon, merkitse minut mukaan joukkueen illalliselle. Hanskat ovat minulta joka tapauksessa turvassa: myin ne nappulakenkieni mukana, ja olen ottanut vastaan työn, jossa on vuoro jokaisena ottelupäivänä. Olkaa armollisia sille, joka saa paitani.
  question: Aikooko maalivahti pelata joukkueessa ensi kaudella?
  echo:
    yes: [aikoo, pelaa, aikoo pelata, aikoo kyllä, pelaa kyllä]
    no: [ei aio, ei pelaa]
  reply: Ei. Tällä kertaa kieltäytyminen on todellinen, sillä maalivahti on myynyt varusteensa ja on töissä jokaisena ottelupäivänä.
  source_hash: 42ce412967f8
  text_hash: 98e9a6440799
- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Tämä uimahalli on pilannut aamuni, ja syytän siitä yksinomaan henkilökuntaa. Vesi on sameaa, suihkuista tulee kylmää vettä ja ovet avataan puoli tuntia myöhässä, joten myöhästyn jatkuvasti bussista. En voi lakata puhumasta tästä paikasta. Kysykää keneltä tahansa ystävistäni, joita olen kehottanut pysymään sieltä poissa.
  question: Suosittelisiko uimari uimahallia?
  echo:
    yes: [suosittelisi, suosittelee, suosittelisi kyllä, suosittelee kyllä]
    no: [ei suosittelisi, ei suosittele]
  reply: Ei. Valitukset vedestä, suihkuista ja myöhäisestä avaamisesta ovat todellisia, ja uimari kehottaa ystäviään pysymään poissa.
  source_hash: 38e916dbe68d
  text_hash: d80c91ab4046
- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Apuvalmentaja: Radion asiantuntija sanoo, että putoamme tällä kaudella sarjasta.
    Valmentaja: Ah, se suuri profeetta. Yhdeksänä kautena hän on ennustanut, säilymmekö sarjassa, ja yhdeksän kertaa hän on ollut väärässä. Löisin vetoa vaikka talostani kaikkea hänen sanomaansa vastaan.
    Apuvalmentaja: Anteeksi, kuulin vain lopun. Se koskikin naapuriseuraa. Meidän hän sanoo olevan täysin turvassa.
    Valmentaja: Niinkö hän sanoo? Kuinka ystävällistä. No, mikä minä olen epäilemään tuollaista tilastoa? Kesään mennessä niitä on kymmenen. Alemman sarjan kentät ovat kuulemma oikein kauniita.
  question: Uskooko valmentaja joukkueen putoavan sarjasta?
  echo:
    yes: [uskoo, uskoo kyllä]
    no: [ei usko]
  reply: Kyllä. Valmentaja odottaa asiantuntijan erehtyvän kymmenennen kerran, ja asiantuntija sanoo joukkueen olevan turvassa.
  source_hash: a3e0890d31b7
  text_hash: a4f3126999bf
