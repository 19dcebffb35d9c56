- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Mpendwa mwombaji, tuliandika kwamba vibali vya uvuvi vya mwaka huu vingetolewa katika maktaba. Dari yake inakarabatiwa, kwa hiyo badala yake makarani wetu watakupokea katika hema lililopashwa joto. Tafadhali njoo tarehe 23 Januari. Miadi ya awali, tarehe 9 Januari, imefutwa kwa sababu mihuri haijafika.
  question: Vibali vya uvuvi vitatolewa wapi, na tarehe gani?
  terms:
    tent: [hema, mahema, turubai, tenti]
    library: [maktaba, chumba cha kusomea]
  reply: Vibali vya uvuvi vitatolewa katika hema lililopashwa joto tarehe 23 Januari.
  source_hash: 715f7c7854fc
  text_hash: cbc39bfde603
- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    Baraza lilikuwa limeidhinisha miti 45 kwa ajili ya njia ya kando ya mfereji, yote ikiwa misonobari. Mtunza bustani alieleza kwamba mizizi yake ingeoza katika ardhi yenye maji mengi hivyo, na wajumbe wakakubali kupanda mierebi. Kwa kuwa hii hutanda zaidi, idadi ilipunguzwa hadi 34. Mpango tofauti wa kupanda misanduku 60 makaburini unaendelea kama awali. Malalamiko ya mkazi mmoja kuhusu majani yanayoanguka yalirekodiwa.
  question: Ni miti ya aina gani itakayopandwa kwenye njia ya kando ya mfereji, na mingapi?
  terms:
    willow: [mierebi, mwerebi, mirebi, mrebi, miwilo, mwilo, miwiloo, mwiloo, wilo, wiloo]
    pine: [misonobari, msonobari, misindano, msindano, misunobari, msunobari, mipaini, paini]
  reply: Baraza litapanda mierebi 34 kwenye njia ya kando ya mfereji.
  source_hash: 1961555cf1ea
  text_hash: 7d8cee12a966
- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Mpendwa mfanyabiashara, uliomba kuuza asali kuanzia tarehe 1 Julai. Ofisi ya soko ilikupa leseni ya mayai badala yake, kwa kuwa biashara hiyo ina wauzaji wachache zaidi, na ikaahirisha kuanza kwako hadi tarehe 8 Julai. Ulipokata rufaa, naibu alibadilisha bidhaa kuwa jibini na siku ya kuanza kuwa tarehe 15 Julai. Baraza la hukumu sasa limebaini kwamba naibu hakuwa na mamlaka ya kusikiliza rufaa, kwa hiyo uamuzi wake wote ni batili. Baada ya kuupitia lenyewe uamuzi wa ofisi, linakupa badala yake leseni ya bidhaa uliyoomba, lakini linadumisha uahirishaji. Hakuna rufaa nyingine inayowezekana.
  question: Mfanyabiashara sasa ana leseni ya kuuza nini, na kuanzia tarehe gani?
  terms:
    honey: [asali]
    eggs: [mayai, yai]
    cheese: [jibini, chizi]
  reply: Mfanyabiashara ana leseni ya kuuza asali kuanzia tarehe 8 Julai.
  source_hash: f672995c556f
  text_hash: 9ee06561e96c
