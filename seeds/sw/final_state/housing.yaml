- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    Maji yatakatwa katika jengo zima Jumatatu wakati vali kuu itakapokuwa ikibadilishwa. Tangazo letu la awali lilisema Alhamisi, lakini uvujaji umezidi na fundi bomba hatasubiri. Tafadhali jazeni chupa chache Jumapili usiku. Ngazi zitaoshwa Jumatano kama kawaida.
  question: Maji yatakatwa siku gani ya wiki?
  source_hash: eb62cb24b81f
  text_hash: d681bfbeb050
- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Mpendwa mpangaji, ulipotoa notisi ya kuhama, tulikubaliana kwamba utarudisha funguo tarehe 31 Agosti. Tangu hapo umeomba kukaa hadi tarehe 15 Septemba au, ikishindikana, hadi tarehe 6 Septemba. Niliwasilisha maombi yote mawili kwa mwenye nyumba, ambaye anaelewa hali yako lakini tayari amesaini mkataba na familia inayowasili tarehe 3 Septemba na hawezi kukubali lolote kati ya hayo. Amana yako itarudishwa kufikia tarehe 20 Septemba.
  question: Mpangaji anapaswa kurudisha funguo tarehe gani?
  source_hash: 577a443488d4
  text_hash: a6ede39cf88a
- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    Fedha za mfuko zinatosha kazi moja mwaka huu. Hapo awali wanachama walikuwa wamechagua paa. Hoja ya kushughulikia madirisha badala yake ilipitishwa kwa kura tano dhidi ya nne. Pendekezo la marekebisho lililopendelea boila liliondolewa. Kisha mweka hazina akaeleza kwamba mmoja wa waliounga mkono hoja hiyo alikuwa mpangaji, na kwamba wamiliki pekee ndio wanaoruhusiwa kupiga kura. Kura hiyo ilifutwa. Kwa mujibu wa kanuni, hoja yenye kura zilizolingana huanguka, na kwa mujibu wa azimio la kikao kilichopita, iwapo chaguo la awali litabaki lakini hakuna mjenzi aliyekwisha kulitolea makadirio ya gharama, fedha zitaelekezwa kwenye lifti. Katibu aliripoti kwamba hakuna makadirio ya aina yoyote yaliyokuwa yamefika.
  question: Fedha za mfuko zitatumika kwa kitu gani mwaka huu?
  terms:
    roof: [paa, mapaa, uezekaji, kuezeka]
    windows: [madirisha, dirisha]
    boiler: [boila, bwela, boela, hita, tanuri, tanuru, kichemshio, mfumo wa kupasha joto, mfumo wa joto]
    lift: [lifti, eleveta, elevata, kambarau]
  source_hash: 7f095a8168d0
  text_hash: 8ae55329d3f6
