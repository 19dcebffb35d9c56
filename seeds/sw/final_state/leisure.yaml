- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Ni matembezi mazuri ya hadithi za mizimu, ila nina onyo moja. Kipeperushi kinasema mkutane kwenye chemchemi, lakini tangu uwanja wa mji uchimbuliwe mwongozaji amekuwa akianzia kwenye daraja, na nusura tumkose. Kutoka hapo mnapita jumba la makumbusho na kumalizia chini ya ngome, mkiwa mmejawa na hofu tamu. Vaeni viatu visivyo na visigino virefu.
  question: Matembezi ya hadithi za mizimu yanaanzia wapi sasa?
  terms:
    fountain: [chemchemi, chemichemi, chemchem, kibubujiko, fonteni, kirusha maji]
    bridge: [daraja, madaraja, kidaraja, kivuko cha miguu]
    museum: [jumba la makumbusho, makumbusho, makavazi]
    castle: [ngome, kasri, kasiri, jumba la kifalme, boma]
  source_hash: eabbcacbb11c
  text_hash: 9ec52d555b83
- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Mwalimu wa ufinyanzi: Mabakuli yenu yatachomwa tarehe 16 Januari, kwa hiyo muwe mmeyapaka mng'ao kufikia tarehe 12 Januari.
    Mwalimu wa ufinyanzi: Samahani, uchomaji ni tarehe 23 Januari. Nilikuwa naangalia darasa la watoto.
    Mwanafunzi: Kwani karakana haitakuwa imefungwa siku hiyo?
    Mwalimu wa ufinyanzi: Ni kweli, hiyo niliinakili kutoka kalenda ya mwaka jana. Sasa nina ukurasa sahihi mbele yangu, na mabakuli yenu yataingia tanurini tarehe 26 Januari.
  question: Mabakuli yatachomwa tarehe gani?
  source_hash: 88b42509b54d
  text_hash: 13b061207b8c
- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Ulikata tiketi za tamthilia ya tarehe 10 Aprili na za tamasha la muziki la tarehe 17 Aprili, na ukatuomba, iwapo waigizaji watabadilika, tuhamishie tiketi zako za tamthilia kwenye onyesho la kwanza litakalokuwa na mwigizaji mkuu wa kike. Sasa amejiondoa katika maonyesho yote ya kabla ya tarehe 18 Aprili. Yaliyobaki ni ya tarehe 19 Aprili, 22 Aprili, 24 Aprili na 29 Aprili. La kwanza kati ya hayo limeshafutwa, na la pili tangu mwanzo limepangiwa mwigizaji wake wa akiba. Mbali na hayo, tukio la tarehe 17 Aprili limeahirishwa kwa siku kumi na mbili. Tumetekeleza agizo lako, na viti vilikuwepo katika maonyesho yote.
  question: Tiketi za tamthilia za mteja sasa ni za tarehe gani?
  source_hash: 59f86aa35a2f
  text_hash: ddbd72b6c831
