- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Liman idaresi: Şiddetli rüzgâr nedeniyle adaya gidecek feribotunuz pazartesi 08:15 yerine çarşamba 11:25'te kalkacaktır.
    Liman idaresi: Düzeltme: mesajımızda perşembe 09:50 yazması gerekiyordu.
    Yolcu: Rıhtımdaki panoda cumartesi 16:40 yazıyor. O bizimki mi?
    Liman idaresi: O, dönüş seferi. Yalnız düzeltmemizin ancak yarısı doğruydu. İlk başta yeni gün olarak duyurduğumuz güne dokunmamız için bir neden yoktu, ama düzeltilen saat geçerli. Karışıklık için özür dileriz.
  question: Feribot adaya hangi gün ve saat kaçta kalkıyor?
  source_hash: 68cc990243c1
  text_hash: 17a0d9e64708

- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Sahile giden gece otobüsünün yolcularının dikkatine: biletlerinizde, zemin yenileme çalışması nedeniyle kapalı olan C4 peronu yazmaktadır. Lütfen bagajlarınızla A17 peronuna geçin; şoför biniş işleminizi orada yapacaktır. Havalimanı servisine ayrılan A12 peronunda ya da yalnızca gelen araçlar için olan D9 peronunda sıraya girmeyin.
  question: Sahile giden gece otobüsü hangi perondan kalkıyor?
  source_hash: 663b490d061e
  text_hash: 29a67682e292

- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Herkese merhaba, dağ evi 14 Temmuz için ayırttığım gecemizle ilgili sonunda cevap verdi. Görevli şöyle yazıyor: "Fırtına çatımızın bir kısmını uçurdu, bu yüzden grubunuzu 21 Temmuz'a aldım. Bu mümkün değilse 28 Temmuz'da da yatağım var. Lütfen İsveççe yanıt verin, çünkü rezervasyonlara iş arkadaşım bakıyor ve başka dil okumuyor." Onlara bunlardan ilkinin bize uyduğunu söyledim. Payınıza düşen parayı 30 Haziran'a kadar bekliyorum.
  question: Grup dağ evinde hangi tarihte kalacak?
  source_hash: 95f8b22727e2
  text_hash: 0b2bcf30f518
