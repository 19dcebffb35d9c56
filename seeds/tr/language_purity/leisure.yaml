- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    Yürüyüş kulübünün sonbahar gezisi, 12 Eylül'de şelaleye yürüyüş olarak duyurulmuştu. Geçen hafta, bugünkü incelemede geçiş taşları hâlâ su altında olursa onun yerine mağaraya gitmeye karar verdik. Bundan ayrı olarak, çiftçi boğasını bütün rotaların başladığı ortak patikadan çekmeye söz vermedikçe gezi 26 Eylül'e kayacaktı. Korucu az önce döndü. Nehir epey çekilmiş, ama tek bir taşı bile açığa çıkaracak kadar değil. Çiftçi çok cana yakınmış, ona bir torba armut vermiş ve hiçbir söz vermemiş.
  question: Gezi artık nereye ve hangi tarihte yapılacak?
  terms:
    cave: [mağara]
    waterfall: [şelale, çağlayan]
  reply: Gezi 26 Eylül'de mağaraya yapılacak.
  source_hash: 9b1f7473f2a4
  text_hash: e677d699eeaf

- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Ücretsiz başlangıç kursunda bu dönem davul öğretilecek. Broşürümüzde flüt yazıyor ama o öğretmen taşındı. Yan odadaki satranççılar rahatsız olmasın diye başlama saati 18:00'den 19:40'a ertelendi. Çalgılar ödünç veriliyor, kulak tıkaçları da kapının yanındaki kavanozda.
  question: Başlangıç kursunda hangi çalgı öğretilecek ve ders saat kaçta başlıyor?
  terms:
    drum: [davul, bateri, perküsyon, vurmalı çalgı, vurmalı, trampet]
    flute: [flüt]
  reply: Başlangıç kursunda davul öğretilecek ve ders saat 19:40'ta başlıyor.
  source_hash: f21dd164bef2
  text_hash: 1a17336ddc89

- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Kamp ateşi yemeği için, bostandan yeterince çıkarsa bal kabağı çorbası, çıkmazsa soğan çorbası yapacağımı söylemiştim. Eh, az önce el arabasıyla eve kaldıramayacağım kadar çok getirdim, yani o mesele halloldu. Artık 26 kişilik yemek yapıyorum. Kulüp binasının kapısındaki listede 18 yazıyor ama o liste, kanocular bize katılmak istemeden önce yazılmıştı.
  question: Ne çorbası yapılacak ve kaç kişilik olacak?
  terms:
    pumpkin: [bal kabağı, balkabağı, kabak, kabağı, balkabak]
    onion: [soğan]
  reply: Bal kabağı çorbası 26 kişi için yapılacak.
  source_hash: 966405a4a961
  text_hash: adf0ce634dbd
