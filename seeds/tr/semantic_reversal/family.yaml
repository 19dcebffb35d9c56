- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Umarım kendinle gurur duyuyorsundur, küçük kardeşim. Teleskobun gelmeden önce erkenden yatan, aklı başında bir adamdım. Şimdi şafak sökene kadar bahçede dikiliyorum, yemeğim soğuyor, komşular da Ay hakkındaki nutuklarımdan kaçmak için karşı kaldırıma geçiyor. Emekliliğimi mahvettin. Bir mercek daha sipariş ettim bile, bundan da seni sorumlu tutuyorum.
  question: Ağabey hediyeyi beğeniyor mu?
  echo:
    yes: [beğeniyor, beğenmiş]
    no: [beğenmiyor, beğenmemiş]
  reply: Evet. Bütün gece teleskobu kullandığına ve bir mercek daha sipariş ettiğine göre şikâyetleri şakadan ibaret.
  source_hash: e46013690ea3
  text_hash: 092165d16c12

- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Ben amcan. Yine mi taşınıyorsun? Üç yılda bu dördüncü oldu, oysa piyanodan sonra senin için son kolimi taşıdığıma yemin etmiştim. Dizlerim senden nefret ediyor. Kamyonetim senden nefret ediyor. Pazar günü saat sekizde kapının önündeyim, ona göre her şey toplanmış olsun, kahve de hazır olsa iyi olur.
  question: Amca taşınmaya yardım edecek mi?
  echo:
    yes: [edecek, yardım edecek]
    no: [etmeyecek, yardım etmeyecek]
  reply: Evet. Söyleniyor ama pazar günü saat sekizde kapının önünde olacağını belirtiyor.
  source_hash: 4c4a838c65cc
  text_hash: 59154b701ea4

- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Canım, evlilik teklifi için annemin yüzüğünü elbette alabilirsin. Senin olacağını hep söyledim, vasiyetimde de yazıyor ve hiçbir şey beni onu o kızın parmağında hayal etmek kadar mutlu etmiyor. Benim onunla işim bittiği gün senin olacak. Bu arada doktor, kalbimin elli yaşında bir kadınınki gibi olduğunu söylüyor. Teklifi cumartesi yapacağına göre sana çok iyi bir kuyumcunun adresini gönderiyorum.
  question: Evlilik teklif edecek kişiye cumartesi için başka bir yüzük gerekecek mi?
  echo:
    yes: [gerekecek]
    no: [gerekmeyecek]
  reply: Evet. Yüzüğü ancak ölümünden sonra bırakmayı düşünüyor ve cumartesi için bir kuyumcu öneriyor.
  source_hash: 50e79d08a98e
  text_hash: b1f816964647
