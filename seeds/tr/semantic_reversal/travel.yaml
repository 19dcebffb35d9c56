- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Gece otobüsüne tam puan. Yalnızca koltuk parası ödedim ama tavan yanında soğuk bir duş da verdi, şoförün radyosu ise tek dakikamı bile uykuyla ziyan etmememi sağladı. Bavulum başka bir şehirde kendi başına tatil bile yaptı. Bu ne cömertlik.
  question: Yolcu yolculuktan keyif aldı mı?
  echo:
    yes: [aldı, keyif aldı]
    no: [almadı, keyif almadı]
  reply: Hayır. Tavan aktığına, radyo uyutmadığına ve bavul kaybolduğuna göre övgü alay amaçlı.
  source_hash: 7ce3e4d0765a
  text_hash: 03cb19937a07

- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Ne karşılamaydı ama. Dört saat gecikmeyle, sırılsıklam hâlde vardık; pansiyonun sahibi yatağından kalktı, çorba ısıttı ve botlarımızı sobanın yanında kuruttu. Bunun için tek kuruş almayı kabul etmedi. İnanılır gibi değil. İlkbahar için aynı odayı ayırttık.
  question: Konuklar pansiyondan memnun mu?
  echo:
    yes: [memnun, memnunlar]
    no: [memnun değil, memnun değiller]
  reply: Evet. Pansiyonun sahibi onlarla güzelce ilgilendiğine ve yeniden yer ayırttıklarına göre övgü içten.
  source_hash: cb6ed836c786
  text_hash: 75eebc85ec36

- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Eh, kuzen, senin ve yelken tatilinin sayesinde artık başka her gezi bana sönük gelecek. Denize bir daha asla aynı gözle bakamayacağım. Neredeyse hiç uyumadım, yemek yemeyi hepten unuttum, aradan bir hafta geçti ama güvertenin sallandığını hâlâ hissediyorum. Doktor, yediklerim midemde durmaya başlayınca bunun geçeceğini söylüyor. Kaptanın bana gelecek yılın tarihlerini göndermiş, ben de beni listesinden çıkarmasını rica ettim.
  question: Yazan kişi yelken tatiline yeniden gitmek ister mi?
  echo:
    yes: [ister]
    no: [istemez]
  reply: Hayır. Yazan kişiyi gerçekten deniz tutmuş ve kendisi kaptanın listesinden çıkarılmayı istemiş.
  source_hash: f0671b2a9485
  text_hash: 690633b9659f
