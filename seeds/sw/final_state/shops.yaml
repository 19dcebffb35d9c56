- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Risiti yako inaonyesha kwamba kabati la nguo litaletwa tarehe 8 Oktoba. Kwa bahati mbaya milango yenye vioo ilifika ikiwa na nyufa, na msambazaji aliahidi kuleta mipya tarehe 13 Oktoba, kisha akaahirisha kwa siku nne. Sisi huleta mzigo siku tatu baada ya milango kutufikia, tukihesabu kila siku ya kalenda. Uliuliza kama tunaweza kuleta fremu tarehe 15 Oktoba na kupachika milango baadaye, lakini mafundi wetu hukubali kubeba kabati zima tu. Leo asubuhi msambazaji amethibitisha kwamba milango itafika hapa siku moja kabla ya tarehe yake iliyorekebishwa. Meza yako ya kando ya kitanda haijaathiriwa na bado itakuja tarehe 11 Oktoba.
  question: Kabati la nguo litaletwa tarehe gani?
  source_hash: 8a0f1dbcbed9
  text_hash: abcbd029ec5f
- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Habari, ni fundi wa viatu, kuhusu buti ulizoacha tarehe 3 Februari. Stakabadhi yako inasema zingekuwa tayari tarehe 9 Februari, lakini nililetewa soli zisizo sahihi na ikabidi niagize tena. Samahani kwa hilo. Unaweza kuja kuzichukua tarehe 17 Februari, na nitakuongezea kamba mpya bure.
  question: Buti zitakuwa tayari tarehe gani?
  source_hash: da2eead94b46
  text_hash: 9d05758d25d4
- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Nyota tatu. Niliagiza sofa hili la rangi ya kijivu na mwezi mmoja baadaye nikaambiwa kwamba kitambaa hicho hakitengenezwi tena. Nikaridhia la manjano, nao wakaleta jekundu. Kusema kweli, meneja alikuja mwenyewe, akaagiza liondolewe na akaniruhusu nichague tena. Lile la kijani lililofika wiki iliyopita ni la starehe sana, na nitabaki nalo.
  question: Sofa alilo nalo mtoa maoni sasa ni la rangi gani?
  terms:
    grey: [kijivu, jivu, kijivujivu, majivu]
    yellow: [manjano, njano, kimanjano]
    red: [nyekundu, jekundu, lekundu, kekundu, chekundu, mwekundu, wekundu]
    green: [kijani, kijani kibichi, chanikiwiti]
  source_hash: eadf65d324ca
  text_hash: 2ac27a4f9e67
