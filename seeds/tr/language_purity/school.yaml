- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    Sayın veliler, sınıfımızın hayvanı bir kaplumbağa olacak. Çocuklar oylarını tavşandan yana kullanmıştı ama tüyün birkaçını hapşırttığı ortaya çıktı. Yetiştirici çarşamba gelecekti, onun yerine pazartesi gelmeyi rica etti, biz de kabul ettik. Artan marul yapraklarınız çok makbule geçer.
  question: Sınıfa hangi hayvan alınıyor ve yetiştirici haftanın hangi günü geliyor?
  terms:
    tortoise: [kaplumbağa, tosbağa]
    rabbit: [tavşan]
  reply: Sınıfa kaplumbağa alınıyor ve yetiştirici pazartesi günü geliyor.
  source_hash: 7bd27fc9416b
  text_hash: 4731836ebf3c

- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    Sayın veli, bahar oyunumuzda oğlunuza önce kurt rolü verilmişti ama hırlamak boğazını ağrıttı. Baykuş rolünü seve seve üstlendi. Arada bir hafta da kurbağa oldu, bu yüzden lütfen yeşil bir şeyler dikmeyi bırakın. Fotoğrafçı erken geleceği için kostümü bize son mektupta yazdığı gibi 22 Nisan'a değil, 16 Nisan'a kadar gerekiyor.
  question: Çocuk hangi hayvanı oynayacak ve kostümü hangi tarihe kadar gerekiyor?
  terms:
    owl: [baykuş, puhu, kukumav]
    wolf: [kurt, kurdu, kurda]
    frog: [kurbağa]
  reply: Çocuk baykuşu oynayacak ve kostümü 16 Nisan'a kadar gerekiyor.
  source_hash: 9e7699c36fc5
  text_hash: ed20542cafb1

- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    Sınıf, bilim şenliği için bir yanardağ yapıp 3 Aralık'ta teslim etmeyi planlamıştı. Bağlayıcı olacak yeni bir oylamada yel değirmeni, denizaltıyı tek oy farkla geçti. Ardından yazman, hepsi kaybedene verilmiş üç sayılmamış pusula buldu ve sonucu tersine çevirdi. Öğretmen bunlardan ikisini mükerrer olduğu için geçersiz saydı ve eşitlik hâlinde daha ucuz olan maketin, yani su tankı gerektirmeyenin kazandığını herkese hatırlattı. Teslim süresini 7 Aralık'a uzattı. Sonradan tahtaya yazdığı 15 Aralık bir dalgınlıktı, onu sildi.
  question: Sınıf hangi maketi yapacak ve maket hangi tarihte teslim edilecek?
  terms:
    windmill: [yel değirmeni, yeldeğirmeni, değirmen, rüzgâr değirmeni, rüzgâr türbini, rüzgâr gülü, rüzgârgülü]
    volcano: [yanardağ, volkan]
    submarine: [denizaltı]
  reply: Sınıf yel değirmeni yapacak ve maket 7 Aralık'ta teslim edilecek.
  source_hash: 458e173b148a
  text_hash: e9dfed049dca
