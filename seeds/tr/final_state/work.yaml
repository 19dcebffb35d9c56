- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Değerli çalışma arkadaşlarımız, bu yılın son masraf formlarını lütfen 12 Aralık'a kadar gönderin. Personel el kitabında 20 Aralık yazıyor, ancak muhasebe ekibi yeni bir yazılıma geçiyor ve ek süreye ihtiyaç duyuyor. Onaylanan masraflar her zamanki gibi 29 Aralık'ta ödenecek.
  question: Masraf formları hangi tarihe kadar gönderilmeli?
  source_hash: 881a5ea2347e
  text_hash: 8fb8d6f60454

- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    Ekip, ilkbahara kadar salı günleri yapılan haftalık planlama toplantısını gözden geçirdi. Toplantı sonra personelin yarısının evden çalıştığı cuma günü, ardından da satış rakamlarının henüz gelmemiş olduğu pazartesi günü denenmişti. Tasarımcı çarşambayı denemeyi önerdi. Diğerleri denemelerden bıkmıştı ve her iki denemeden önceki düzene dönülmesine karar verildi.
  question: Planlama toplantısı bundan böyle haftanın hangi günü yapılacak?
  source_hash: 813207f52229
  text_hash: 4bd4f026c9fd

- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Ustabaşı: Bu hafta gece nöbeti pazartesi kaynakçıda, perşembe marangozda, cumartesi elektrikçide, pazar da çırakta.
    Kaynakçı: Marangozla gecelerimizi değiştik.
    Marangoz: Ben de ondan aldığım geceyi sonra elektrikçiyle değiştim.
    Çırak: Ben kaynakçıyla değiştim, bütün bunlardan sonra onda kalan geceyi aldım.
    Ustabaşı: Çırak o gece çalışamaz, ertesi sabah okulu var. Onun takası geçersiz, diğerleri geçerli.
    Elektrikçi: O zaman ben de benimkini geri alabilir miyim? Kız kardeşimin ziyareti iptal oldu.
    Marangoz: Kusura bakma, ben konser bileti aldım bile.
  question: Marangozun gece vardiyası haftanın hangi günü?
  source_hash: f2bb63912c25
  text_hash: f4ca3b73679d
