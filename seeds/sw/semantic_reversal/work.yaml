- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Mwaliko wako wa kutoa hotuba ya ufunguzi katika kongamano la wafanyakazi umenifurahisha wiki nzima, na naipokea heshima hiyo kwa moyo wangu wote. Uwe na hakika nitakuwepo tangu dakika ya kwanza. Hiyo hasa ndiyo hotuba ambayo siku zote nimetamani kuisikia kutoka kwa mtu aliyejiunga nasi karibuni, na kwa bahati mhandisi kijana wa timu yangu ana nafasi asubuhi hiyo. Endelea tu kuchapisha ratiba ukishazungumza naye. Niwekee kiti katika safu ya mbele, ambako nakusudia kusikiliza kila neno na kupiga makofi kuliko wote.
  question: Je, mwandishi anakubali kutoa hotuba ya ufunguzi?
  echo: {yes: [anakubali, amekubali], no: [hakubali, hajakubali]}
  reply: Hapana. Mwandishi atahudhuria kama msikilizaji tu na anapendekeza mhandisi kijana awe mzungumzaji.
  source_hash: d8a668d2683f
  text_hash: ef6a5a6fa190
- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Kwa mfanyakazi mwenzangu mpendwa anayekula chakula changu cha mchana kila mara: wewe zimwi, umevamia tena. Hii ni mara ya tano mwezi huu. Lazima nile ninapomeza dawa zangu, na jana nilihisi kuzimia mchana wote. Nimeripoti jambo hili kwa meneja, na natarajia kufidiwa.
  question: Je, mwandishi amemkasirikia mfanyakazi mwenzake?
  echo: {yes: [amemkasirikia, amekasirika], no: [hajamkasirikia, hajakasirika]}
  reply: Ndiyo. Malalamiko ni ya kweli, kwa kuwa mwandishi alihisi kuzimia, amemwarifu meneja na anataka kufidiwa.
  source_hash: f445f5878cda
  text_hash: 1500470a517d
- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Unauliza kama mhasibu wetu wa zamani angefaa kusimamia hesabu zako. Ni furaha iliyoje kukumbushwa habari zake. Hakuwahi kusahau siku ya kuzaliwa ya mtu yeyote, na mimea ya ofisini haijapendeza kama zamani tangu aondoke. Tarakimu zake ziliandikwa kwa unadhifu siku zote, na nyingi kiasi zililingana na za benki. Nawajua watu wachache wanaopokea masahihisho kwa uchangamfu kama yeye, au waliopata mazoezi mengi hivyo ya kuyapokea.
  question: Je, mwandishi anamwona mtu huyo kuwa mhasibu hodari?
  echo: {yes: [anamwona, anamuona], no: [hamwoni, hamuoni]}
  reply: Hapana. Mwandishi anasifu tabia zake za kupendeza tu na anaashiria kwamba hesabu zake zilikuwa na makosa mara nyingi.
  source_hash: 8fe522ca8f12
  text_hash: 66348846f066
