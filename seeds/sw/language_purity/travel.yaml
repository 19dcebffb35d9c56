- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    Kwa wageni waliojiandikisha kwa safari ya kesho ya kuvuka vilima vya mchanga: mtapanda ngamia, kwa kuwa farasi tuliowaahidi wanawekewa njumu. Kwa sababu ya joto, tutaondoka saa kumi na mbili na dakika ishirini asubuhi badala ya saa nne kasorobo asubuhi. Leteni kofia na mjaze chupa zenu kisimani.
  question: Wageni watapanda wanyama gani, na wataondoka saa ngapi?
  terms:
    camel: [ngamia]
    horse: [farasi]
  reply: Wageni watapanda ngamia na wataondoka saa kumi na mbili na dakika ishirini asubuhi.
  source_hash: fb3a1fcd7b72
  text_hash: ef7406c138ac
- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Habari, ni kiongozi wenu wa ziara. Ndege yetu imezuiwa kuruka na ukungu, kwa hiyo tutaendelea kwa treni. Subirini, naambiwa kwamba hiyo imejaa, na wametuweka sote kwenye meli. Sahauni lango B3 lililo kwenye tiketi zenu na tukutane kwenye lango D8. Dakika moja iliyopita nilituma ujumbe wa D18, lakini kidole changu gumba kiliteleza tu. Masanduku yenu mtaletewa huko.
  question: Kundi litaendelea na safari kwa usafiri gani, na linapaswa kukutana kwenye lango gani?
  terms:
    ship: [meli, boti, mashua, feri, kivuko, jahazi, merikebu, chombo cha majini, baharini, bahari, majini]
    plane: [ndege, eropleni]
    train: [treni, gari moshi, garimoshi, gari la moshi, reli]
  reply: Kundi litaendelea na safari kwa meli na linapaswa kukutana kwenye lango D8.
  source_hash: 8d5b5b017230
  text_hash: 84e6b45b3664
- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Safari yako ya miguu ilikuwa ianze tarehe 12 Agosti, na usiku wa kwanza ulale katika hema. Kisha tukaboresha malazi ya usiku huo yawe katika nyumba ya watawa. Jana nilikuambia kwamba watawa hawakuwa na nafasi na kwamba ungelala kwenye kinu, na kwamba kuanza kungeahirishwa kwa siku tano. Mwenzangu ameeleza kwamba kujaa huko kunahusu usiku wako wa mwisho, si wa kwanza, kwa hiyo tafadhali puuza badiliko hilo la malazi. Ucheleweshaji upo kweli, lakini tangu hapo mwongozaji ameokoa siku tatu kati ya hizo kwa kuacha kuhudhuria harusi.
  question: Malazi ya usiku wa kwanza wa safari ya miguu yatakuwa wapi, na safari inaanza tarehe gani?
  terms:
    monastery: [nyumba ya watawa, monasteri, monasteria, monastari, makao ya watawa, makazi ya watawa, jumba la watawa, kwa watawa, nyumba ya utawa, nyumba ya kitawa, utawani, konventi, abasia, hekalu, kituo cha watawa, mahali pa watawa, monastiri]
    tent: [hema, mahema, turubai, tenti]
    mill: [kinu, mashine ya kusaga, kiwanda cha kusaga, kisagio]
  reply: Safari ya miguu inaanza tarehe 14 Agosti, na malazi ya usiku wa kwanza yatakuwa katika nyumba ya watawa.
  source_hash: 03cc4a206a81
  text_hash: 7da61c0fd93f
