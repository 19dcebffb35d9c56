- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    Yine ben, teyzen, aile fotoğrafı için arıyorum. Plajı unut, çünkü dedenin tekerlekli sandalyesi kuma batıyor. Sonra köprüde karar kıldık ama her yanı iskeleyle kaplı, o yüzden çeşmenin yanında çektiriyoruz. Fotoğrafçı ayrıca bizi 10:30'dan ışığın daha yumuşak olduğu 17:15'e aldı. Gömleğini ütüle, ikizler için de tarak getir.
  question: Aile fotoğrafı nerede ve saat kaçta çekilecek?
  terms:
    fountain: [çeşme, fıskiye, şadırvan, süs havuzu, havuz]
    beach: [plaj, kumsal, sahil, deniz kenarı, deniz kıyısı]
    bridge: [köprü]
  reply: Aile fotoğrafı saat 17:15'te çeşmenin yanında çekilecek.
  source_hash: 83cfb908fa1f
  text_hash: 82be1a7133dd

- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Canım, doğum günü yemeği artık pazar günü, çünkü yapmayı düşündüğümüz cumartesi günü kardeşinin çalışması gerekiyor. Sana kuzu sözü vermiştim ama kasapta almaya değer bir şey yoktu, o yüzden fırında ördek yapıyorum. Aç gel, büyük tenceremi de geri getir.
  question: Doğum günü yemeği için fırında ne pişirilecek ve yemek haftanın hangi günü?
  terms:
    duck: [ördek, ördeği]
    lamb: [kuzu, koyun]
  reply: Pazar günkü doğum günü yemeği için fırında ördek pişirilecek.
  source_hash: 8cf97e584ea5
  text_hash: 0694dc28f0ff

- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Biz kuzenler düğün için kişi başı 60 avro vererek ayna almakta anlaşmıştık. Sonra onun yerine kişi başı 75 avro vererek beşik almayı seçtik, ama bir kuralla: akrabalardan biri zaten almışsa kitaplık hediye edecek ve her birimiz bu paya 10 avro ekleyecektik. Teyzemiz hiçbir şey almadığına yemin etti, ben de az kalsın siparişi veriyordum. Meğer kelimesi kelimesine doğru söylüyormuş: alan kocasıymış, hediye de minik sallanan ayaklarıyla birlikte garajlarında saklıymış. Enişte iade etmeyi önerdi ama biz lafını bile ettirmedik. En küçüğümüz ilk paya dönmek istedi ama oylamayı kaybetti.
  question: Kuzenler ne hediye edecek ve her biri ne kadar ödeyecek?
  terms:
    bookcase: [kitaplık, kitaplığı, kitap rafı, kitap dolabı, raf, kütüphane, etajer]
    mirror: [ayna]
    cradle: [beşik, beşiği, bebek yatağı, bebek karyolası]
  reply: Kuzenler kitaplık hediye edecek ve her biri 85 avro ödeyecek.
  source_hash: 986a7b776083
  text_hash: f72b162e5359
