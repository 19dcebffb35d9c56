- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Shukrani nyingi sana kwa dobi huyu. Nilipeleka koti la sufu lenye doa moja dogo, nikarudishiwa, kwa bei kamili, koti linalomtosha mpwa wangu wa miaka sita. Doa limehifadhiwa kwa upendo. Mafundi wa kweli.
  question: Je, mteja amekerwa na dobi huyo?
  echo: {yes: [amekerwa, amekereka], no: [hajakerwa, hakukerwa, hajakereka]}
  reply: Ndiyo. Shukrani hizo ni kejeli, kwa kuwa koti limekuwa dogo na doa bado lipo.
  source_hash: 5ba3733a0683
  text_hash: 83a7d7fd5b4f
- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Mhudumu wa duka: Ujumbe huu umetoka kwa mkulima wa mizeituni: "Kutokana na mavuno duni, bei yetu inapanda kwa asilimia ishirini. Tafadhali thibitisha oda yako kwa Kiitaliano, kwa kuwa mwanangu anayetafsiri amesafiri." Mafuta ya muuzaji wa jumla bado yana bei ya zamani.
    Mwenye duka: Asilimia ishirini! Jambazi mzee yule. Natamani nisinunue tena hata tone kutoka kwake. Na mafuta ya muuzaji wa jumla ni bora kabisa, kwa bawaba. Tafuta kamusi, andika madebe arobaini kama kawaida, na usimpe salamu zangu.
  question: Je, mwenye duka ataendelea kununua kutoka kwa mkulima?
  echo: {yes: [ataendelea], no: [hataendelea]}
  reply: Ndiyo. Mwenye duka analalamikia bei lakini anaagiza madebe arobaini kama kawaida na kuyadhihaki mafuta ya bei nafuu.
  source_hash: aecece37a5d6
  text_hash: 77f6e52dadca
- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Meneja wa kanda: Pesa za kaunta zimepungua tena. Meneja wa tawi anamlaumu keshia mpya.
    Mhasibu: Na yuko sahihi kabisa. Mhalifu mwenye kipaji adimu. Aliweza kuziiba Jumanne akiwa kwenye kiti cha daktari wake wa meno, na mara mbili katika mwezi wa kabla hatujamwajiri. Kuhusu meneja wa tawi, yeye si mtu wa kutiliwa shaka. Ni bahati mbaya tu kwamba hili hutokea pale tu anapofunga duka peke yake, na ni bidii tupu inayomfanya apeleke risiti nyumbani kabla sijaziona.
  question: Je, mhasibu anamshuku meneja wa tawi?
  echo: {yes: [anamshuku], no: [hamshuku]}
  reply: Ndiyo. Utetezi huo ni kejeli, kwa kuwa pesa hupotea pale tu meneja anapofunga duka peke yake, naye huondoka na risiti.
  source_hash: a2245946ed9d
  text_hash: aa1d2c951c36
- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Mwanagenzi: Yule mfanyabiashara wa vitambaa ametuuzia sufu halisi inayoyeyuka ikipigwa pasi. Lazima alijua.
    Mshonaji: Maskini wa watu, angewezaje kujua? Amekuwa katika biashara hii kwa miaka thelathini tu. Nadhani kiwanda kilimdanganya.
    Mwanagenzi: Hasa. Nitamwambia kila mtu yeye ni mtu wa aina gani.
    Mshonaji: Kabla ya kufanya hivyo, jiulize ni nani aliyemshoneshea binti yake mwenyewe koti la baridi kutoka jora lilelile, na ni nani aliyekuja mlangoni kwangu leo saa kumi na mbili asubuhi kutuonya, akiwa na hundi mkononi. Mimi nimekuwa katika kazi hii kwa miaka arobaini, na nilikipapasa kitambaa kile nikasema ni bora kuliko vyote nilivyowahi kuona.
  question: Je, mshonaji anaamini kwamba mfanyabiashara aliwadanganya kwa makusudi?
  echo: {yes: [anaamini], no: [haamini]}
  reply: Hapana. Utetezi wa mshonaji ni wa dhati, kwa kuwa mfanyabiashara alikitumia kitambaa hicho mwenyewe, akawaonya na kujitolea kurudisha pesa.
  source_hash: a807f9f1eeaf
  text_hash: e6117a1246b3
