- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    Fizyoterapistime:
    Şikâyette bulunmak istiyorum. Bel ağrım yıllarca beni alışveriş torbalarını taşımaktan ve düğünlerde dans etmekten kurtardı. Sizinle yaptığımız sekiz seanstan sonra ağrı da gitti, bahanem de. Cumartesi günü beni gece yarısına kadar dans ettirdiler. Ceza olarak ekteki çikolataları lütfen kabul edin.
  question: Hasta tedaviden hoşnutsuz mu?
  echo:
    yes: [hoşnutsuz]
    no: [hoşnutsuz değil]
  reply: Hayır. Ağrı geçtiğine ve hasta teşekkür için çikolata gönderdiğine göre şikâyet bir şaka.
  source_hash: 530e6b715752
  text_hash: 515c3a9631b6

- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    İyi günler doktor bey, eczaneden arıyorum. Kırk yılda bir böyle okunaklı bir el yazısı görmek ne güzel. Bebeğin reçetesiyle ilgili ufacık bir şey var: ondalık virgülü bir basamak sağa kaymış gibi, bu da belki pek ideal sayılmaz. Şişeyi kilit altına aldım, evde ilaçtan vardır diye de kalfamı anne babanın peşinden koşturdum. Müsait olduğunuzda bir arayıverin. Gerekirse bütün gece telefonun başında olacağım.
  question: Eczacı hatayı ciddi buluyor mu?
  echo:
    yes: [buluyor, ciddi buluyor]
    no: [bulmuyor, ciddi bulmuyor]
  reply: Evet. Eczacı şişeyi kilitlediğine, ailenin peşinden birini gönderdiğine ve bütün gece bekleyeceğine göre yumuşak sözleri durumu olduğundan hafif gösteriyor.
  source_hash: 46d22ed18f16
  text_hash: a7522d9295ea

- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Bu ünlü cerraha görünmek için beş saat yol gittim, peki elime ne geçti? On dakika, ayakkabılarıma bir bakış ve daha genişlerini alma tavsiyesi. Dâhi. Başka iki klinik bana ameliyat ve üç ay koltuk değneği önermişti bile, ama o kadar ilgiyi ne yapayım? Beni arabayla götüren kız kardeşim hâlâ soyulduğumuzu söylüyor, size de söyler. Geçen haftaki dağ yürüyüşünde, bana yetişsin diye her durduğumda bunu bol bol söylemeye vakti oldu.
  question: Yorumu yazan kişi cerrahın tavsiyesini iyi buluyor mu?
  echo:
    yes: [buluyor, iyi buluyor]
    no: [bulmuyor, iyi bulmuyor]
  reply: Evet. Yazan kişi ameliyattan kurtulduğuna ve artık dağda kız kardeşini geride bıraktığına göre övgü içten.
  source_hash: de1c77f80ac3
  text_hash: 77a493593641
