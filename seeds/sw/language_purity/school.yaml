- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Wapendwa wazazi, mnyama wa kufugwa wa darasa letu atakuwa kobe. Watoto walikuwa wamempigia kura sungura, lakini imebainika kwamba manyoya huwafanya kadhaa wao kupiga chafya. Mfugaji alitarajiwa Jumatano lakini aliomba kuja Jumatatu badala yake, nasi tumekubali. Majani ya saladi ya ziada yatapokelewa kwa furaha.
  question: Darasa litapata mnyama gani, na mfugaji atakuja siku gani ya wiki?
  terms:
    tortoise: [kobe, makobe, kasa]
    rabbit: [sungura, kisungura, kitungule]
  reply: Darasa litapata kobe, na mfugaji atakuja Jumatatu.
  source_hash: 7bd27fc9416b
  text_hash: 2e0ccaa32be5
- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Mpendwa mzazi, mwanao alipangiwa kwanza kuigiza mbwa mwitu katika igizo letu la majira ya kuchipua, lakini kunguruma kulimuumiza koo. Amechukua kwa furaha nafasi ya bundi. Hapo katikati aliigiza chura kwa wiki moja, kwa hiyo tafadhali acha kushona chochote cha kijani. Tunahitaji vazi lake kufikia tarehe 16 Aprili, si tarehe 22 Aprili kama barua iliyopita ilivyosema, kwa sababu mpiga picha anakuja mapema.
  question: Mvulana ataigiza mnyama gani, na vazi lake linahitajika kufikia tarehe gani?
  terms:
    owl: [bundi, babewatoto]
    wolf: [mbwa mwitu, mbwamwitu, mbwa-mwitu, mbweha]
    frog: [chura, vyura]
  reply: Mvulana ataigiza bundi, na vazi lake linahitajika kufikia tarehe 16 Aprili.
  source_hash: 9e7699c36fc5
  text_hash: eb7b5a12d47d
- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    Darasa lilikuwa limepanga kuunda volkano kwa ajili ya maonyesho, na kuikabidhi tarehe 3 Desemba. Katika upigaji kura mpya, ambao matokeo yake ni lazima yafuatwe, kinu cha upepo kiliishinda nyambizi kwa kura moja tu. Kisha katibu akapata karatasi tatu za kura ambazo hazikuhesabiwa, zote za upande ulioshindwa, na akageuza matokeo. Mwalimu alibatilisha mbili kati ya hizo kwa kuwa zilijirudia, na akawakumbusha wote kwamba kura zikilingana ushindi huenda kwa kielelezo cha gharama nafuu zaidi, yaani kile kisichohitaji tangi la maji. Aliongeza muda wa kukabidhi hadi tarehe 7 Desemba. Tarehe 15 Desemba aliyoandika ubaoni baadaye ilikuwa kosa, na ameifuta.
  question: Darasa litaunda kielelezo gani, na kinapaswa kukabidhiwa tarehe gani?
  terms:
    windmill: [kinu cha upepo, kinu, vinu, kinu-upepo, mtambo wa upepo, mashine ya upepo, turbini ya upepo, tabo ya upepo, gurudumu la upepo, pangaboi, kinu upepo, kinu cha hewa, kisagio cha upepo]
    volcano: [volkano, volkeno, mlima wa moto]
    submarine: [nyambizi, manowari, sabmarini]
  reply: Darasa litaunda kinu cha upepo, ambacho kinapaswa kukabidhiwa tarehe 7 Desemba.
  source_hash: 458e173b148a
  text_hash: d2c2a97d5cac
