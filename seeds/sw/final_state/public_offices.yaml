- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    Karani alikumbusha kwamba awali maombi ya vibali vya vibanda vya sokoni yalitakiwa kuwasilishwa kufikia tarehe 6 Machi. Kwa sababu fomu zilichelewa kuchapishwa, kamati iliongeza muda huo hadi tarehe 19 Machi katika kikao chake kilichopita. Mwakilishi wa wafanyabiashara alitoa hoja ya kuongeza muda tena hadi tarehe 9 Aprili, na wajumbe kadhaa waliiunga mkono kwa maneno ya hamasa. Hoja hiyo haikupata wingi wa kura. Vibali vitatolewa kuanzia tarehe 23 Aprili.
  question: Tarehe ya mwisho ya kuomba kibali cha kibanda ni ipi?
  source_hash: b22173e5fdfe
  text_hash: 9e9a10bdb5b6
- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    Dawati la pasipoti liko wazi kwa umma kuanzia Jumatatu hadi Ijumaa. Kwa miaka mingi limekuwa likichelewa kufungwa siku ya Jumanne, lakini jioni hiyo sasa inahitajika kwa mafunzo ya wafanyakazi. Kuanzia sasa, watu wasioweza kuja saa za kazi watatukuta tukihudumia hadi jioni sana siku ya Alhamisi badala yake.
  question: Ni siku gani ya wiki ambayo dawati la pasipoti sasa hubaki wazi hadi jioni sana?
  source_hash: ee1bfad7c155
  text_hash: 8019e6adefa5
- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Uamuzi wetu kuhusu faini yako ya maegesho uliandikwa tarehe 3 Novemba na kutumwa kwa posta tarehe 5 Novemba. Rufaa lazima itufikie ndani ya siku kumi baada ya wewe kupokea uamuzi kamili. Ulisaini kupokea bahasha tarehe 8 Novemba, lakini ukalalamika kwa haki kwamba ukurasa mmoja ulikosekana. Tulituma ukurasa huo tarehe 11 Novemba, nawe ukasaini kuupokea siku mbili baadaye. Nakala kamili uliyochukua tarehe 17 Novemba ilikuwa nakala ya ziada na haianzishi muda mpya. Wala hatuwezi kukupa nyongeza ya muda hadi tarehe 30 Novemba uliyoomba. Siku za mwisho wa wiki na sikukuu huhesabiwa kama siku nyingine zozote.
  question: Ni tarehe gani ya mwisho ambayo rufaa inaweza kufika ofisini kwa wakati?
  source_hash: 2585afe63c34
  text_hash: c92347505b2d
