- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Uliomba maoni yangu ya jumla kuhusu insha yako ya historia. Pambizo zimelingana vizuri sana, kichwa cha insha kimeandikwa kwa tahajia sahihi, na kurasa zimebanwa imara kwa pini. Pia, bila shaka, ina urefu unaotakiwa. Nimetafuta kwa bidii sifa nyingine nzuri, na naweza kuongeza kwamba ilifika kwa wakati.
  question: Je, mwalimu anaona insha hiyo ni nzuri?
  echo: {yes: [anaona, ni nzuri], no: [haoni, si nzuri]}
  reply: Hapana. Mwalimu anasifu mambo madogo tu kama pambizo na ubanaji wa kurasa, na haoni lolote zuri katika maudhui.
  source_hash: d9c69c14a1f5
  text_hash: fe79a23aff71
- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Asante kwa kuniomba nisimamie tasnifu yako. Ni pendekezo la kuvutia sana, na yeyote kati ya wenzangu angekuwa na bahati kukupata. Kama ujuavyo, napokea maombi mengi zaidi ya ninayoweza kukubali, na mwaka huu nilikuwa na nafasi ya mwanafunzi mmoja tu. Uchaguzi ulikuwa mchungu, na nimetumia asubuhi nzima kuwaandikia wale ninaolazimika kuwavunja moyo. Barua ya kufurahisha niliiacha iwe ya mwisho. Lete orodha yako ya marejeo Jumatatu; dawati lililo karibu na dirisha liko wazi.
  question: Je, mwanafunzi atalazimika kutafuta msimamizi mwingine?
  echo: {yes: [atalazimika], no: [hatalazimika]}
  reply: Hapana. Sifa hizo ni za dhati, na profesa amemchagua mwanafunzi huyu, akimpa dawati na miadi ya Jumatatu.
  source_hash: 2119a9edc4a5
  text_hash: 9a494a3ae377
