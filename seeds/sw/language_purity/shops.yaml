- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Kuhusu jamu ya rafu zetu: tulikuwa tumeagiza chupa 40 za stroberi. Mvua ya mawe imeharibu matuta ya mkulima, kwa hiyo atatimiza oda nzima kwa cheri badala yake. Kuchuma na kutoa kokwa kunamchukua muda mrefu zaidi, na tumekubaliana kupunguza oda hadi chupa 28. Ujumbe wake unamalizia hivi, "Tafadhali jibu kwa Kiholanzi, kwa kuwa mhasibu wangu hushughulikia oda zetu zote za nje ya nchi na hasomi lugha nyingine yoyote."
  question: Duka litapokea jamu ya aina gani, na chupa ngapi?
  terms:
    cherry: [cheri, macheri, cherii, cheli]
    strawberry: [stroberi, strobeli, stroberii, strawberi, forosadi]
  reply: Duka litapokea chupa 28 za jamu ya cheri.
  source_hash: 01cc8eec9b24
  text_hash: b635323caace
- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    Mshonaji mwaminifu! Nilikuwa nimeagiza koti langu liwe la sufu, lakini aliniona nikijikuna kwa sababu ya sampuli na tukabadilisha liwe la hariri kwa bei ileile. Bora zaidi, litakuwa tayari tarehe 11 Februari. Risiti yangu inasema tarehe 25 Februari, lakini mteja mwingine alifuta oda yake na mshonaji akaitanguliza yangu.
  question: Koti litashonwa kwa kitambaa gani, na litakuwa tayari tarehe gani?
  terms:
    silk: [hariri, silki]
    wool: [sufu, sufi, manyoya]
  reply: Koti litashonwa kwa hariri na litakuwa tayari tarehe 11 Februari.
  source_hash: 8d313edd58c3
  text_hash: 6d2c95a42f40
- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Hapa ni duka la mikate. Keki yako iliandikwa kuwa ya lozi, ya kuchukuliwa saa nne asubuhi. Leo asubuhi niliacha ujumbe wa kuibadilisha kuwa ya tangawizi na saa tano na nusu asubuhi, kisha mwingine wa kuibadilisha kuwa ya plamu na saa kumi kasorobo alasiri. Tafadhali sahau kabisa ujumbe huo wa pili, kwa sababu nilikuwa nimempigia mteja asiyehusika. Wa kwanza ulikuwa wako, lakini ni nusu yake tu inayobaki. Nilikuwa nimesema mzigo ambao haukufika ndio sababu ya kubadili ladha, na oveni iliyoharibika ndiyo sababu ya kuchelewa. Mzigo umeshafika, kwa hiyo sehemu hiyo ni kama ulivyoagiza; fundi hajafika.
  question: Keki itakuwa na ladha gani, na inaweza kuchukuliwa saa ngapi?
  terms:
    almond: [lozi, malozi, mlozi, badamu, almondi, milozi]
    ginger: [tangawizi]
    plum: [plamu, maplamu, plumu, zambarau, tunda damu, matunda damu]
  reply: Keki itakuwa ya lozi na inaweza kuchukuliwa saa tano na nusu asubuhi.
  source_hash: d03b8e2a6a9d
  text_hash: b08ab6c666c9
