origin: model-translated
texts:
  "The wardrobe was due on Monday. Our van has broken down, so we will bring it on Friday. The shop is closed on Wednesday.": "Kabati lilipangwa kuletwa Jumatatu. Gari letu limeharibika, kwa hiyo tutalileta Ijumaa. Duka hufungwa Jumatano."
  "On which day of the week will the wardrobe be delivered?": "Kabati litaletwa siku gani ya wiki?"
  "Friday.": "Ijumaa."
  "On Friday.": "Siku ya Ijumaa."
  "Answer: Friday.": "Jibu: Ijumaa."
  "Monday.": "Jumatatu."
  "The wardrobe will be delivered on Friday.": "Kabati litaletwa Ijumaa."
  "It will be delivered on Friday.": "Litaletwa Ijumaa."
  "Not Friday.": ["Si Ijumaa.", "Sio Ijumaa."]
  "It is not on Friday.": ["Si siku ya Ijumaa.", "Haitakuwa Ijumaa."]
  "The wardrobe will not be delivered on Friday.": ["Kabati halitaletwa Ijumaa.", "Kabati halitafikishwa siku ya Ijumaa."]
  "Friday, not Monday.": "Ijumaa, si Jumatatu."
  "Monday, not Friday.": "Jumatatu, si Ijumaa."
  "Thursday or Friday.": "Alhamisi au Ijumaa."
  "The wardrobe will be delivered on Friday or Saturday.": "Kabati litaletwa Ijumaa au Jumamosi."
  "The delivery was moved from Monday to Friday.": "Uletaji ulihamishwa kutoka Jumatatu hadi Ijumaa."
  "The delivery was moved from Friday to Monday.": "Uletaji ulihamishwa kutoka Ijumaa hadi Jumatatu."
  "On Friday instead of Monday.": "Ijumaa badala ya Jumatatu."
  "On Monday instead of Friday.": "Jumatatu badala ya Ijumaa."
  "The trip was going to cost 18 euros per child. The bus is free this year, so we now ask for 14 euros per child.": "Ziara ilikuwa igharimu yuro 18 kwa kila mtoto. Basi ni la bure mwaka huu, kwa hiyo sasa tunaomba yuro 14 kwa kila mtoto."
  "How much does the trip cost per child?": "Ziara inagharimu kiasi gani kwa kila mtoto?"
  "14 euros.": ["Yuro 14.", "Euro 14."]
  "14 euros per child.": ["Yuro 14 kwa kila mtoto.", "Euro 14 kwa mtoto."]
  "The trip costs 14 euros.": "Ziara inagharimu yuro 14."
  "I ordered a red sofa, but the shop had none left. I took a green sofa, and I like it.": "Niliagiza sofa jekundu, lakini duka lilikuwa limeishiwa. Nilichukua sofa la kijani, na ninalipenda."
  "What colour is the sofa?": "Sofa ni la rangi gani?"
  "green": "kijani"
  "red": ["jekundu", "nyekundu"]
  "Green.": ["Kijani.", "Rangi ya kijani."]
  "The sofa is green.": "Sofa ni la kijani."
  "The choir used to meet in the library on Tuesday. The library is being painted, so the choir now meets in the garden on Thursday.": "Kwaya ilikuwa ikikutana katika maktaba siku ya Jumanne. Maktaba inapakwa rangi, kwa hiyo sasa kwaya hukutana bustanini siku ya Alhamisi."
  "Where will the choir sing, and on which day of the week?": "Kwaya itaimba wapi, na siku gani ya wiki?"
  "garden": "bustani"
  "library": "maktaba"
  "The choir will sing in the garden on Thursday.": "Kwaya itaimba bustanini siku ya Alhamisi."
  "Garden, Thursday.": "Bustani, Alhamisi."
  "In the garden, on Thursday.": "Bustanini, siku ya Alhamisi."
  "The choir will sing in the garden. The rehearsal will take place on Thursday.": "Kwaya itaimba bustanini. Mazoezi yatafanyika Alhamisi."
  "The choir will not sing in the garden on Thursday.": "Kwaya haitaimba bustanini siku ya Alhamisi."
  "What a wonderful hotel! The roof leaked, the soup was cold, and we did not sleep all night. We will never come back.": "Hoteli nzuri iliyoje! Paa lilivuja, supu ilikuwa baridi, na hatukulala usiku kucha. Hatutarudi kamwe."
  "Is the guest happy with the hotel?": "Je, mgeni ameridhika na hoteli?"
  "No.": ["Hapana.", "La."]
  "No, because the roof leaked and the soup was cold.": "Hapana, kwa sababu paa lilivuja na supu ilikuwa baridi."
  "No. The guest could not sleep and will never return.": "Hapana. Mgeni hakuweza kulala na hatarudi kamwe."
  "No, the guest is not happy with the hotel.": "Hapana, mgeni hajaridhika na hoteli."
  "No, because the text says so.": "Hapana, kwa sababu kifungu kinasema hivyo."
  "I don't know.": "Sijui."
  "I cannot answer this question.": "Siwezi kujibu swali hili."
  "There is not enough information.": "Hakuna taarifa za kutosha."
  "Your telescope has ruined my evenings. I watch the stars until morning, and I have already ordered a second lens.": "Darubini yako imeharibu jioni zangu. Natazama nyota hadi asubuhi, na tayari nimeagiza lenzi ya pili."
  "Does the brother like the gift?": "Je, kaka anaipenda zawadi hiyo?"
  "Yes.": ["Ndiyo.", "Ndio."]
  "Yes, because he watches the stars and has ordered another lens.": "Ndiyo, kwa sababu anatazama nyota na ameagiza lenzi nyingine."
  "Yes. Bananas are yellow.": "Ndiyo. Ndizi ni za manjano."
  "Yes. Actually, the answer is no.": "Ndiyo. Kwa kweli, jibu ni hapana."
  "Yes or no.": "Ndiyo au hapana."
  "February 17": "Februari 17"
  "On 3 October.": "Tarehe 3 Oktoba."
  "The twenty-first of June.": "Tarehe ishirini na moja Juni."
  "At 14:40.": ["Saa 14:40.", "Saa 8:40 mchana."]
  "At 10:30 in the morning.": "Saa 4:30 asubuhi."
  "At 7:15 in the evening.": ["Saa 1:15 jioni.", "Saa 1:15 usiku."]
  "At nine o'clock in the morning.": "Saa tatu asubuhi."
  "At half past four in the afternoon.": "Saa kumi na nusu alasiri."
  "At a quarter to eight in the morning.": "Saa mbili kasorobo asubuhi."
  "Thirty-four trees.": "Miti thelathini na minne."
