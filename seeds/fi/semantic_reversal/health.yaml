- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    Fysioterapeutilleni:
    Haluan tehdä valituksen. Huono selkäni vapautti minut vuosien ajan kauppakassien kantamisesta ja häissä tanssimisesta. Kahdeksan hoitokertanne jälkeen kipu on poissa, ja niin on verukkeenikin. Lauantaina minut pantiin tanssimaan keskiyöhön asti. Olkaa hyvä ja ottakaa oheiset suklaakonvehdit vastaan rangaistuksenanne.
  question: Onko potilas tyytymätön hoitoon?
  echo:
    yes: [on, on kyllä]
    no: [ei ole]
  reply: Ei. Valitus on leikkiä, sillä kipu on poissa ja potilas lähettää kiitokseksi suklaata.
  source_hash: 530e6b715752
  text_hash: 1eda72855f28
- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Hyvää iltapäivää, tohtori, täällä apteekki. Onpa ihanaa nähdä kerrankin näin selkeää käsialaa. Vain yksi pikkujuttu siitä vauvan reseptistä: desimaalipilkku näyttää harhautuneen yhden pykälän oikealle, mikä ei ehkä ole aivan ihanteellista. Olen pannut pullon lukkojen taakse ja lähettänyt apulaiseni juoksemaan vanhempien perään siltä varalta, että heillä on lääkettä kotona. Soittakaa toki, kun ehditte. Pysyn puhelimen ääressä, tarvittaessa koko yön.
  question: Pitääkö farmaseutti virhettä vakavana?
  echo:
    yes: [pitää, pitää kyllä]
    no: [ei pidä]
  reply: Kyllä. Lievät sanat ovat vain puhetapa, sillä farmaseutti pani pullon lukkojen taakse, lähetti apulaisen vanhempien perään ja odottaa vaikka koko yön.
  source_hash: 46d22ed18f16
  text_hash: 3aa1b4ea9429
- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Matkustin viisi tuntia tavatakseni tämän kuuluisan kirurgin, ja mitä sain? Kymmenen minuuttia, vilkaisun kenkiini ja neuvon ostaa leveämmät. Nerokasta. Kaksi muuta klinikkaa oli jo tarjonnut minulle leikkausta ja kolmea kuukautta kyynärsauvoilla, mutta miksipä minä kaikkea sitä huomiota kaipaisin? Siskoni, joka kyyditsi minut, sanoo yhä, että meidät ryöstettiin, ja kertoo sen kyllä teillekin. Hän ehti sanoa sen moneen kertaan viime viikon vuoristovaelluksella aina, kun pysähdyin odottamaan, että hän saisi minut kiinni.
  question: Pitääkö arvostelun kirjoittaja kirurgin neuvoa hyvänä?
  echo:
    yes: [pitää, pitää kyllä]
    no: [ei pidä]
  reply: Kyllä. Kehu on vilpitön, sillä kirjoittaja välttyi leikkaukselta ja kävelee nyt vuorilla siskoaan nopeammin.
  source_hash: de1c77f80ac3
  text_hash: dee8bf0423ea
