- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Alama zote kwa basi hili la usiku. Nililipia kiti tu, lakini paa likaniongezea huduma ya kuoga maji baridi, na redio ya dereva ilihakikisha sipotezi hata dakika moja kwa kulala. Hata sanduku langu lilipata likizo yake lenyewe katika mji mwingine. Ukarimu ulioje.
  question: Je, abiria aliifurahia safari?
  echo: {yes: [aliifurahia, alifurahia], no: [hakuifurahia, hakufurahia]}
  reply: Hapana. Sifa hizo ni kejeli, kwa kuwa paa lilivuja, redio ilimzuia kulala na sanduku lilipotea njia.
  source_hash: 7ce3e4d0765a
  text_hash: 70252205f205
- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Ama kweli, mapokezi yaliyoje. Tulifika tukiwa tumechelewa kwa muda wa saa nne na tumelowa chepechepe, na mwenye nyumba akatoka kitandani, akapasha supu moto na kukausha buti zetu karibu na jiko. Alikataa kututoza chochote kwa hayo. Huwezi kuamini. Tumehifadhi chumba kilekile kwa ajili ya majira ya kuchipua.
  question: Je, wageni wameridhika na nyumba hiyo ya wageni?
  echo: {yes: [wameridhika, waliridhika], no: [hawajaridhika, hawakuridhika]}
  reply: Ndiyo. Sifa hizo ni za dhati, kwa kuwa mwenye nyumba aliwahudumia kwa ukarimu na wamehifadhi chumba tena.
  source_hash: cb6ed836c786
  text_hash: a21824c9a604
- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Haya, binamu, wewe na likizo yako ya mashua ya tanga mmeniharibia safari nyingine zote. Sitaitazama bahari kama zamani tena. Nililala kidogo sana, nikasahau kabisa habari ya milo, na wiki moja baadaye bado nahisi sitaha ikiyumba. Daktari anasema hali hiyo itapita chakula kitakapoanza kukaa tumboni. Nahodha wako amenitumia tarehe za mwaka ujao, nami nimemwomba aniondoe kwenye orodha yake.
  question: Je, mwandishi angependa kwenda tena kwenye likizo hiyo ya mashua?
  echo: {yes: [angependa], no: [asingependa, hangependa, hataki]}
  reply: Hapana. Mwandishi aliugua kweli kichefuchefu cha baharini na ameomba aondolewe kwenye orodha ya nahodha.
  source_hash: f0671b2a9485
  text_hash: 4f197ea2c844
