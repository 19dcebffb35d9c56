- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Täydet pisteet yöbussille. Maksoin vain istumapaikasta, mutta katto tarjosi kaupan päälle kylmän suihkun, ja kuljettajan radio piti huolen siitä, etten haaskannut minuuttiakaan nukkumiseen. Matkalaukkuni pääsi jopa omalle lomalleen toiseen kaupunkiin. Mitä anteliaisuutta.
  question: Nauttiko matkustaja matkasta?
  echo:
    yes: [nautti, nautti kyllä]
    no: [ei nauttinut]
  reply: Ei. Kehut ovat ivallisia, sillä katto vuoti, radio esti nukkumisen ja matkalaukku joutui väärään paikkaan.
  source_hash: 7ce3e4d0765a
  text_hash: b20c3b5ea8e4
- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    No, olipa vastaanotto. Saavuimme neljä tuntia myöhässä ja likomärkinä, ja omistaja nousi sängystä, lämmitti keittoa ja kuivatti kenkämme uunin vieressä. Hän kieltäytyi ottamasta siitä mitään maksua. Uskomatonta. Olemme varanneet saman huoneen kevääksi.
  question: Ovatko vieraat tyytyväisiä majataloon?
  echo:
    yes: [ovat, on, ovat kyllä, on kyllä]
    no: [eivät ole, eivät]
  reply: Kyllä. Kehut ovat vilpittömiä, sillä omistaja piti heistä hyvää huolta ja he ovat tehneet uuden varauksen.
  source_hash: cb6ed836c786
  text_hash: 2d2b739e8c26
- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    No niin, serkku, sinun ja purjehduslomasi jälkeen mikään muu matka ei tunnu enää miltään. En koskaan enää katso merta samoin silmin. Tuskin nukuin, ateriat unohtuivat kokonaan, ja vielä viikkoa myöhemmin tunnen kannen keinuvan. Lääkäri sanoo sen menevän ohi, kunhan ruoka alkaa pysyä sisällä. Kipparisi on lähettänyt minulle ensi vuoden päivämäärät, ja olen pyytänyt häntä poistamaan minut listaltaan.
  question: Haluaisiko kirjoittaja lähteä purjehduslomalle uudelleen?
  echo:
    yes: [haluaisi, haluaa, haluaisi kyllä, haluaa kyllä]
    no: [ei haluaisi, ei halua]
  reply: Ei. Kirjoittaja oli todella merisairas ja on pyytänyt, että hänet poistetaan kipparin listalta.
  source_hash: f0671b2a9485
  text_hash: 3d23cad7630e
