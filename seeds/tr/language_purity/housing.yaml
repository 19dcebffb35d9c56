- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    Baca temizleyicisi çarşamba gelecekti ama kamyoneti bozulmuş, artık cumartesi gelecek. Anahtarı ona saksının altına bırakmayı düşünüyordum. Rüzgâr onu devirip duruyor, o yüzden anahtarı kapının yanındaki sepete koyacağım.
  question: Baca temizleyicisi haftanın hangi günü geliyor ve anahtar nerede olacak?
  terms:
    basket: [sepet, küfe, sele]
    flowerpot: [saksı, çiçeklik]
  reply: Baca temizleyicisi cumartesi günü geliyor ve anahtar kapının yanındaki sepette olacak.
  source_hash: 6b0f705618e1
  text_hash: 3dd7c8b95490

- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Sevgili komşum, bunca kararsızlıktan sonra bahçelerimizin arasındaki duvar tuğladan örülecek. İlk fikrimiz olan taş fazlasıyla pahalıydı, ardından seçtiğim betondan da beni siz vazgeçirdiniz. Usta 4 Mart'ta başlamayı önermiş, sonra bunu 18 Mart'a almıştı. Dün 29 Mart'a kaydırmayı sordu ama sözünü tutmasında direttim, o da razı oldu. Güllerinizi geriye bağlayın lütfen.
  question: Duvar hangi malzemeden yapılacak ve iş hangi tarihte başlıyor?
  terms:
    brick: [tuğla]
    stone: [taş]
    concrete: [beton, betonarme]
  reply: Duvar tuğladan yapılacak ve iş 18 Mart'ta başlıyor.
  source_hash: 78eb8bd1a7b7
  text_hash: d4ceef8824bb

- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Eski kiracı olarak size ev sahibinin onayladığı gardırobu bırakacak ve anahtarları 10 Mayıs'ta teslim edecektim. Siz onun yerine piyanoyu, bir de üç günlük erteleme istediniz. İkisini de ev sahibinin onayına bağlı olarak kabul ettim; evde bırakılacak her şeyde son söz onun, ama tarihlerimizde söz hakkı yok. Kendisi şimdi yazıp iki isteği de reddetti ve 20 Mayıs'ı belirledi, bir çalışma masasının kalmasına itirazı olmayacağını da ekledi. Benimkinden ayrılmaya niyetim yok, dolayısıyla en başta onayladığı şey kalıyor. Tarih konusunda aramızdaki anlaşma geçerli.
  question: Yeni kiracıya hangi mobilya bırakılacak ve anahtarlar hangi tarihte teslim edilecek?
  terms:
    wardrobe: [gardırop, gardırobu, gardıroba, gardrop, gardrobu, dolap, dolabı, dolaba, elbise dolabı, giysi dolabı, gardolap]
    piano: [piyano]
    desk: [çalışma masası, masa, yazı masası]
  reply: Gardırop bırakılacak ve anahtarlar 13 Mayıs'ta teslim edilecek.
  source_hash: de95d1f34b87
  text_hash: b0647b3df107
