- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Kaptan: Gelecek sezon yine kalemizi korur musun?
    Kaleci: Yine çamur, yine morluklar, yine o umutsuz savunmanın arkasında donarak geçen sabahlar mı? Eldivenlerimi yerim daha iyi.
    Kaptan: Her yıl böyle diyorsun, sonra ilk sen geliyorsun.
    Kaleci: Doğru, size hiçbir zaman karşı koyamadım. Peki, tamam, beni takım yemeğine yaz. Eldivenlere benden zarar gelmez zaten: onları kramponlarımla birlikte sattım, bütün maç günlerinde çalışacağım bir işe de girdim. Formamı kim alırsa ona fazla yüklenmeyin.
  question: Kaleci gelecek sezon takımda oynamayı düşünüyor mu?
  echo:
    yes: [düşünüyor]
    no: [düşünmüyor]
  reply: Hayır. Kaleci malzemelerini sattığına ve bütün maç günlerinde çalışacağına göre bu kez gerçekten reddediyor.
  source_hash: 42ce412967f8
  text_hash: e7aa9ae3a66c

- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Bu yüzme havuzu sabahlarımı mahvetti ve bunun bütün suçunu personelde buluyorum. Su bulanık, duşlar soğuk akıyor, kapılar da yarım saat geç açıldığı için sürekli otobüsümü kaçırıyorum. Burayı anlata anlata bitiremiyorum. Uzak durmaları için uyardığım arkadaşlarımdan hangisine isterseniz sorun.
  question: Yüzücü havuzu tavsiye eder mi?
  echo:
    yes: [eder, tavsiye eder]
    no: [etmez, tavsiye etmez]
  reply: Hayır. Su, duşlar ve geç açılışla ilgili şikâyetler gerçek ve yüzücü arkadaşlarını uzak durmaları için uyarıyor.
  source_hash: 38e916dbe68d
  text_hash: 24c1c576a0af

- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Yardımcı antrenör: Radyodaki yorumcu bu sezon küme düşeceğimizi söylüyor.
    Antrenör: Ah, büyük kâhin. Dokuz sezondur ligde kalıp kalmayacağımızı tahmin ediyor, dokuzunda da yanıldı. O ne derse tersine evimi bahse koyarım.
    Yardımcı antrenör: Pardon, sadece sonunu duymuşum. O dediği komşularımız içinmiş. Bizim için hiçbir tehlike olmadığını söylüyor.
    Antrenör: Öyle mi? Ne kadar nazik. Eh, ben kimim ki böyle bir sicilden şüphe edeyim? Yaza kadar on olur. Alt ligdeki sahalar çok güzelmiş diye duydum.
  question: Antrenör takımın küme düşmesini bekliyor mu?
  echo:
    yes: [bekliyor]
    no: [beklemiyor]
  reply: Evet. Antrenör yorumcunun onuncu kez yanılmasını bekliyor, yorumcu ise takımın güvende olduğunu söylüyor.
  source_hash: a3e0890d31b7
  text_hash: b870b30e8a31
