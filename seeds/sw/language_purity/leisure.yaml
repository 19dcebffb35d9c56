- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    Safari ya klabu ya matembezi ya majira ya kupukutika ilitangazwa kuwa ya kutembea hadi kwenye maporomoko ya maji tarehe 12 Septemba. Wiki iliyopita tuliamua kwamba ikiwa mawe ya kuvukia yatakuwa bado chini ya maji katika ukaguzi wa leo, tutaelekea kwenye pango badala yake. Mbali na hilo, safari ingeahirishwa hadi tarehe 26 Septemba isipokuwa mkulima aahidi kumwondoa fahali wake kwenye kijia cha pamoja ambacho ndicho mwanzo wa kila njia. Msimamizi amerudi sasa hivi. Maji ya mto yamepungua sana, ingawa hayajapungua kiasi cha kufunua hata jiwe moja. Mkulima alikuwa mchangamfu, akampa mfuko wa mapea na hakuahidi chochote.
  question: Safari sasa inaelekea wapi, na tarehe gani?
  terms:
    cave: [pango, mapango]
    waterfall: [maporomoko ya maji, maporomoko, poromoko, maanguko ya maji]
  reply: Safari inaelekea kwenye pango tarehe 26 Septemba.
  source_hash: 9b1f7473f2a4
  text_hash: db5423203f40
- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Darasa la bure la wanaoanza litafundisha ngoma muhula huu. Kipeperushi chetu kinataja filimbi, lakini mwalimu huyo amehama. Ili kutowasumbua wachezaji wa sataranji wa chumba jirani, muda wa kuanza umeahirishwa kutoka saa kumi na mbili jioni hadi saa moja na dakika arobaini usiku. Ala zinaazimwa, na vizibo vya masikio viko kwenye chupa karibu na mlango.
  question: Darasa la wanaoanza litafundisha ala gani ya muziki, na linaanza saa ngapi?
  terms:
    drum: [ngoma, dramu]
    flute: [filimbi, fluti, zumari, nai]
  reply: Darasa la wanaoanza litafundisha ngoma na linaanza saa moja na dakika arobaini usiku.
  source_hash: f21dd164bef2
  text_hash: 0281a61d0774
- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Kwa ajili ya chakula cha jioni cha kuota moto kambini, nilisema nitapika supu ya maboga iwapo kishamba changu kitanipa ya kutosha, na la sivyo supu ya vitunguu. Basi, nimetoka kuleta nyumbani kwa toroli mengi kuliko ninavyoweza kunyanyua, kwa hiyo suala hilo limeamuliwa. Sasa nitapikia watu 26. Orodha iliyo kwenye mlango wa jengo la klabu inasema 18, lakini iliandikwa kabla ya wapiga makasia kuomba kujiunga nasi.
  question: Itapikwa supu ya aina gani, na kwa ajili ya watu wangapi?
  terms:
    pumpkin: [maboga, boga, malenge, lenge, mamung'unya, mung'unya]
    onion: [vitunguu, kitunguu]
  reply: Supu ya maboga itapikwa kwa ajili ya watu 26.
  source_hash: 966405a4a961
  text_hash: 207a046a7f25
