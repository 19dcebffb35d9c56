- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Pyysit kokonaisarviotani historian esseestäsi. Marginaalit ovat hyvin tasaiset, otsikko on kirjoitettu oikein ja sivut on nidottu tukevasti yhteen. Essee on myös epäilemättä vaaditun mittainen. Olen etsinyt ahkerasti muitakin vahvuuksia ja voin lisätä, että se saapui ajoissa.
  question: Pitääkö opettaja esseetä hyvänä?
  echo:
    yes: [pitää, pitää kyllä]
    no: [ei pidä]
  reply: Ei. Opettaja kehuu vain sivuseikkoja, kuten marginaaleja ja nidontaa, eikä löydä sisällöstä mitään hyvää.
  source_hash: d9c69c14a1f5
  text_hash: 07250b131d8a
- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Kiitos, että pyysit minua opinnäytetyösi ohjaajaksi. Suunnitelma on kiehtova, ja kuka tahansa kollegoistani olisi onnekas saadessaan sinut. Kuten tiedät, saan paljon enemmän pyyntöjä kuin voin hyväksyä, ja tänä vuonna minulla oli tilaa vain yhdelle opiskelijalle. Valinta oli tuskallinen, ja olen käyttänyt aamun kirjoittamalla niille, joille joudun tuottamaan pettymyksen. Mieluisan kirjeen jätin viimeiseksi. Tuo lukulistasi maanantaina; ikkunan vieressä oleva työpöytä on vapaana.
  question: Joutuuko opiskelija etsimään toisen ohjaajan?
  echo:
    yes: [joutuu, täytyy, joutuu kyllä, täytyy kyllä]
    no: [ei joudu, ei tarvitse]
  reply: Ei. Kehut ovat vilpittömiä, ja professori on valinnut tämän opiskelijan ja tarjoaa hänelle työpöytää ja tapaamista maanantaina.
  source_hash: 2119a9edc4a5
  text_hash: e2506b43a24c
