- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Kuittinne mukaan vaatekaappi toimitetaan 8. lokakuuta. Valitettavasti peiliovet saapuivat haljenneina, ja tavarantoimittaja lupasi uusien tulevan 13. lokakuuta mutta lykkäsi sitten tätä neljällä päivällä. Toimitamme kaapin kolmen päivän kuluttua siitä, kun ovet saapuvat meille, ja laskemme mukaan jokaisen kalenteripäivän. Kysyitte, voisimmeko tuoda rungon 15. lokakuuta ja asentaa ovet myöhemmin, mutta asentajamme kuljettavat kalusteen vain kokonaisena. Tänä aamuna tavarantoimittaja vahvisti, että ovet tulevat meille päivää aikaisemmin kuin sen muutetussa aikataulussa. Yöpöytäänne tämä ei vaikuta, vaan se tulee edelleen 11. lokakuuta.
  question: Minä päivänä vaatekaappi toimitetaan?
  source_hash: 8a0f1dbcbed9
  text_hash: 738a757fb4a1
- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Hei, täällä suutari, soitan niistä saappaista, jotka jätitte 3. helmikuuta. Kuitissanne lukee, että ne olisivat valmiit 9. helmikuuta, mutta minulle lähetettiin väärät pohjat ja jouduin tilaamaan uudet. Pahoittelen asiaa. Voitte tulla hakemaan saappaat 17. helmikuuta, ja annan uudet nauhat kaupan päälle.
  question: Minä päivänä saappaat ovat valmiit?
  source_hash: da2eead94b46
  text_hash: b0f067d2c807
- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Kolme tähteä. Tilasin tämän sohvan harmaana, ja kuukautta myöhemmin minulle kerrottiin, että kankaan valmistus oli lopetettu. Tyydyin keltaiseen, ja minulle toimitettiin punainen. Reiluuden nimissä on sanottava, että myymäläpäällikkö tuli itse käymään, järjesti sohvan pois ja antoi minun valita uudelleen. Viime viikolla saapunut vihreä on oikein mukava, ja sen minä pidän.
  question: Minkä värinen sohva arvostelun kirjoittajalla nyt on?
  terms:
    grey: [harmaa]
    yellow: [keltainen, keltaisen, keltaista]
    red: [punainen, punaisen, punaista]
    green: [vihreä, "vihreä*"]
  source_hash: eadf65d324ca
  text_hash: 87748cb42a73
