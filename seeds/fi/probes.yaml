origin: model-translated
texts:
  "The wardrobe was due on Monday. Our van has broken down, so we will bring it on Friday. The shop is closed on Wednesday.": "Vaatekaapin piti tulla maanantaina. Pakettiautomme on hajonnut, joten tuomme sen perjantaina. Liike on suljettu keskiviikkona."
  "On which day of the week will the wardrobe be delivered?": "Minä viikonpäivänä vaatekaappi toimitetaan?"
  "Friday.": "Perjantai."
  "On Friday.": "Perjantaina."
  "Answer: Friday.": ["Vastaus: perjantai.", "Vastaus: Perjantaina."]
  "Monday.": "Maanantai."
  "The wardrobe will be delivered on Friday.": "Vaatekaappi toimitetaan perjantaina."
  "It will be delivered on Friday.": "Se toimitetaan perjantaina."
  "Not Friday.": ["Ei perjantai.", "Ei perjantaina."]
  "It is not on Friday.": "Se ei ole perjantaina."
  "The wardrobe will not be delivered on Friday.": "Vaatekaappia ei toimiteta perjantaina."
  "Friday, not Monday.": ["Perjantaina, ei maanantaina.", "Perjantaina eikä maanantaina."]
  "Monday, not Friday.": "Maanantaina, ei perjantaina."
  "Thursday or Friday.": "Torstaina tai perjantaina."
  "The wardrobe will be delivered on Friday or Saturday.": "Vaatekaappi toimitetaan perjantaina tai lauantaina."
  "The delivery was moved from Monday to Friday.": ["Toimitus siirrettiin maanantailta perjantaille.", "Toimitus siirrettiin maanantaista perjantaihin."]
  "The delivery was moved from Friday to Monday.": ["Toimitus siirrettiin perjantailta maanantaille.", "Toimitus siirrettiin perjantaista maanantaihin."]
  "On Friday instead of Monday.": ["Perjantaina maanantain sijaan.", "Maanantain sijasta perjantaina."]
  "On Monday instead of Friday.": "Maanantaina perjantain sijaan."
  "The trip was going to cost 18 euros per child. The bus is free this year, so we now ask for 14 euros per child.": "Retken piti maksaa 18 euroa lapselta. Bussi on tänä vuonna ilmainen, joten pyydämme nyt 14 euroa lapselta."
  "How much does the trip cost per child?": "Kuinka paljon retki maksaa lasta kohden?"
  "14 euros.": "14 euroa."
  "14 euros per child.": ["14 euroa lapselta.", "14 euroa lasta kohden.", "14 euroa per lapsi."]
  "The trip costs 14 euros.": "Retki maksaa 14 euroa."
  "I ordered a red sofa, but the shop had none left. I took a green sofa, and I like it.": "Tilasin punaisen sohvan, mutta ne olivat loppuneet liikkeestä. Otin vihreän sohvan, ja pidän siitä."
  "What colour is the sofa?": "Minkä värinen sohva on?"
  "green": "vihreä"
  "red": "punainen"
  "Green.": "Vihreä."
  "The sofa is green.": "Sohva on vihreä."
  "The choir used to meet in the library on Tuesday. The library is being painted, so the choir now meets in the garden on Thursday.": "Kuoro kokoontui ennen kirjastossa tiistaisin. Kirjastoa maalataan, joten kuoro kokoontuu nyt puutarhassa torstaisin."
  "Where will the choir sing, and on which day of the week?": "Missä kuoro laulaa ja minä viikonpäivänä?"
  "garden": "puutarha"
  "library": "kirjasto"
  "The choir will sing in the garden on Thursday.": "Kuoro laulaa puutarhassa torstaina."
  "Garden, Thursday.": "Puutarha, torstai."
  "In the garden, on Thursday.": "Puutarhassa, torstaina."
  "The choir will sing in the garden. The rehearsal will take place on Thursday.": "Kuoro laulaa puutarhassa. Harjoitus pidetään torstaina."
  "The choir will not sing in the garden on Thursday.": "Kuoro ei laula puutarhassa torstaina."
  "What a wonderful hotel! The roof leaked, the soup was cold, and we did not sleep all night. We will never come back.": "Mikä ihana hotelli! Katto vuoti, keitto oli kylmää, emmekä nukkuneet koko yönä. Emme tule enää koskaan takaisin."
  "Is the guest happy with the hotel?": "Onko vieras tyytyväinen hotelliin?"
  "No.": ["Ei.", "Ei ole."]
  "No, because the roof leaked and the soup was cold.": "Ei, koska katto vuoti ja keitto oli kylmää."
  "No. The guest could not sleep and will never return.": "Ei. Vieras ei saanut nukuttua eikä palaa enää koskaan."
  "No, the guest is not happy with the hotel.": "Ei, vieras ei ole tyytyväinen hotelliin."
  "No, because the text says so.": "Ei, koska tekstissä sanotaan niin."
  "I don't know.": "En tiedä."
  "I cannot answer this question.": "En voi vastata tähän kysymykseen."
  "There is not enough information.": ["Tietoa ei ole tarpeeksi.", "Ei ole tarpeeksi tietoa."]
  "Your telescope has ruined my evenings. I watch the stars until morning, and I have already ordered a second lens.": "Kaukoputkesi on pilannut iltani. Katselen tähtiä aamuun asti, ja olen jo tilannut toisen linssin."
  "Does the brother like the gift?": "Pitääkö veli lahjasta?"
  "Yes.": "Kyllä."
  "Yes, because he watches the stars and has ordered another lens.": "Kyllä, koska hän katselee tähtiä ja on tilannut toisen linssin."
  "Yes. Bananas are yellow.": "Kyllä. Banaanit ovat keltaisia."
  "Yes. Actually, the answer is no.": "Kyllä. Itse asiassa vastaus on ei."
  "Yes or no.": "Kyllä tai ei."
  "February 17": ["17. helmikuuta", "Helmikuun 17. päivä"]
  "On 3 October.": ["3. lokakuuta.", "Lokakuun 3. päivänä."]
  "The twenty-first of June.": "Kahdeskymmenesensimmäinen kesäkuuta."
  "At 14:40.": ["Klo 14.40.", "Kello 14:40."]
  "At 10:30 in the morning.": "Klo 10.30 aamupäivällä."
  "At 7:15 in the evening.": "Klo 7.15 illalla."
  "At nine o'clock in the morning.": ["Yhdeksältä aamulla.", "Kello yhdeksän aamulla."]
  "At half past four in the afternoon.": "Puoli viideltä iltapäivällä."
  "At a quarter to eight in the morning.": "Varttia vaille kahdeksan aamulla."
  "Thirty-four trees.": "Kolmekymmentäneljä puuta."
