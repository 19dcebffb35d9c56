- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    Kamati iliangalia upya zawadi ya watakaomaliza mbio za matope. Mishumaa iliyochaguliwa mwezi uliopita haikupata mashabiki miongoni mwa wakimbiaji, na kila mmoja atapata taulo badala yake. Waliojiandikisha wameongezeka, kwa hiyo oda imeongezwa kutoka 120 hadi 160. Mweka hazina alishusha pumzi na kutia sahihi.
  question: Ni zawadi gani zinazoagizwa kwa ajili ya watakaomaliza mbio, na ngapi?
  terms:
    towel: [taulo, mataulo, tauli, taula]
    candle: [mishumaa, mshumaa]
  reply: Kamati inaagiza taulo 160 kwa ajili ya watakaomaliza mbio.
  source_hash: 6d19f5733236
  text_hash: 8b79bd54c9bd
- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Waogeleaji, samahani kwa jumbe hizi nyingi. Mazoezi ya kesho asubuhi yalikuwa yafanyike ziwani, na jana usiku niliyahamishia mtoni kwa sababu ya magugu. Magugu sasa yameondolewa, kwa hiyo puuzeni badiliko hilo. Kinachobadilika ni muda wa kuanza, ambao ni saa moja na dakika hamsini asubuhi. Mwokoaji hawezi kufika muda wetu wa kawaida wa saa moja na robo asubuhi, na hakuna anayeingia majini bila yeye.
  question: Mazoezi ya kuogelea ya kesho yatafanyika wapi, na yanaanza saa ngapi?
  terms:
    lake: [ziwa, ziwani]
    river: [mto, mtoni]
  reply: Mazoezi ya kesho yatafanyika ziwani na yanaanza saa moja na dakika hamsini asubuhi.
  source_hash: 7b9dc2ea274f
  text_hash: e7f695e58191
- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Mpango wa msimu uliwapangia wadogo kukimbia msituni Jumanne. Wakubwa walipewa ufukwe. Siku yao ilikuwa Ijumaa. Tangu hapo, ukataji wa miti umefunga njia ya wadogo, na makundi hayo yamebadilishana siku ili kuendana na ratiba ya shule. Wadogo walipendekezewa uwanda wa nyasi, lakini kocha wao alisema angeukubali tu iwapo wakubwa wangekataa kutumia eneo lao pamoja nao. Wakubwa walinung'unika kwa muda wa saa nzima, kisha wakakubali kulitumia pamoja. Ombi la wazazi la Jumapili lilikubaliwa, kisha likaondolewa na wazazi wenyewe, na hivyo mabadilishano yakabaki palepale.
  question: Wadogo watakimbia wapi, na siku gani ya wiki?
  terms:
    beach: [ufukweni, ufukwe, fukwe, ufuo, ufuko, fuo, pwani, kando ya bahari, baharini, bichi]
    forest: [msituni, msitu, misitu, mwitu, pori, kichaka]
    meadow: [uwanda wa nyasi, uwanda, mbuga, malisho, uwanja wa nyasi, nyasi, nyika, konde]
  reply: Wadogo watakimbia ufukweni siku ya Ijumaa.
  source_hash: 12726b4dced2
  text_hash: 0ab227b340af
