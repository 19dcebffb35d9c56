- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    Ratiba ya muhula huu inaiweka kwaya ya wadogo katika maktaba na kwaya ya wakubwa katika kantini. Kufuatia malalamiko ya wanafunzi wanaojiandaa kwa mitihani, kwaya hizo mbili ziliombwa zibadilishane vyumba, na zimefanya hivyo. Kwa kuwa hilo liliongeza tu kelele kati ya rafu za vitabu, wakubwa sasa wamepelekwa kwenye ukumbi wa michezo. Wazazi wanaokuja kuwachukua waimbaji wa kwaya yoyote kati ya hizo wasubiri uani.
  question: Kwaya ya wadogo inafanyia mazoezi wapi sasa?
  terms:
    canteen: [kantini, bwalo, ukumbi wa chakula, ukumbi wa kulia, ukumbi wa maakuli, chumba cha kulia, chumba cha chakula, chumba cha maakuli, mkahawa, mgahawa, kafeteria, kafteria, mesi, ukumbi wa kulia chakula, sehemu ya kulia, mahali pa kulia]
    library: [maktaba, chumba cha kusomea]
    gym: [ukumbi wa michezo, ukumbi wa mazoezi, chumba cha mazoezi, jumba la mazoezi, jimu, jimnazia]
    courtyard: [uani, ua, uwanja, kiwanja, uga, behewa]
  source_hash: a7067dd4be08
  text_hash: 520626fe42e8
- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Wapendwa wazazi, ziara ya shambani sasa itagharimu yuro 14 kwa kila mtoto, kutokana na msaada wa chama cha wazazi. Tafadhali puuzeni kiasi cha yuro 22 kilicho kwenye fomu ya idhini. Watu wazima watakaoandamana nasi watalipa yuro 9, na chakula cha mchana cha kubeba kinaweza kuagizwa kando kwa yuro 5.
  question: Ziara ya shambani inagharimu yuro ngapi kwa kila mtoto?
  source_hash: 3eadf3a7bc7f
  text_hash: 7c2d9114f276
- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Binti yako alipanga ala za muziki zinazoazimwa shuleni kwa mpangilio huu: tarumbeta, fidla, filimbi, ngoma. Kila mtoto hupata chaguo lake la juu zaidi ambalo bado lipo, kwa kufuata mpangilio ambao fomu zilitufikia. Ala ya mwisho iliyobaki ya chaguo lake la kwanza alipewa mvulana ambaye fomu yake ilipigwa muhuri siku moja kabla ya fomu ya binti yako, kwa hiyo tukamwandikia kwa muda chaguo lake la pili, kisha tukakuta ala hiyo ina ufa na tukahamia chaguo lake la tatu. Katibu sasa amegundua kwamba fomu ya binti yako ilikaa katika sanduku letu la barua kwa siku tatu bila kupigwa muhuri, na mkuu wa shule anasisitiza tupange orodha upya kulingana na wakati halisi wa kufika. Fomu ya mvulana ilipigwa muhuri papo hapo alipoikabidhi. Ala yenye ufa pia imetengenezwa.
  question: Binti huyo atapata ala gani ya muziki?
  terms:
    trumpet: [tarumbeta, matarumbeta, baragumu, parapanda, buruji]
    violin: [fidla, vayolini, violini, vailini, zeze]
    flute: [filimbi, fluti, zumari, nai]
    drum: [ngoma, dramu]
  source_hash: 32bc48f3b8f8
  text_hash: f3ce04dcc08f
