- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Sayın ev sahibim,
    İzin günümde şafak vakti eli çekiçli adamlar gönderdiğiniz için çok teşekkür ederim. Ne uyanıştı ama. Fırtına yaklaştığı için ayarlayabileceğiniz en erken saatte gelsinler diye yalvarmıştım, onlar da ilk damla düşmeden işi bitirip merdivenleri süpürdüler. Bütün gece bardaktan boşanırcasına yağdı, kovalarım ise dolapta kaldı. Kira sözleşmesini yenileme vakti geldiğinde bunu kesinlikle hatırlayacağım.
  question: Kiracı onarımın yapılış biçiminden memnun mu?
  echo:
    yes: [memnun]
    no: [memnun değil]
  reply: Evet. Teşekkür içten, çünkü erken gelinmesini kiracı istemiş ve onarım yağmurun içeri girmesini önlemiş.
  source_hash: cf55064adbf9
  text_hash: 3620e2c6aa01

- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    İkinci kattaki kiracı: Yönetici kaloriferin kışa kadar onarılacağına söz verdi. Çok samimi konuşuyordu. Sizce olur mu?
    Beşinci kattaki kiracı: Ona güvenim tam. Yeni asansör ne kadar kesinse bu da o kadar kesin.
    İkinci kattaki kiracı: Ben daha geçen ay taşındım. Onun sözünü ne zaman vermişti?
    Beşinci kattaki kiracı: Oğluma hamileyken. Şimdi alışveriş torbalarımı merdivenden o çıkarıyor.
  question: Beşinci kattaki kiracı kaloriferin kışa kadar onarılacağına inanıyor mu?
  echo:
    yes: [inanıyor]
    no: [inanmıyor]
  reply: Hayır. Kiracı bunu yıllar önce söz verilen ve hiç yapılmayan asansöre benzetiyor.
  source_hash: e0b3519639c1
  text_hash: ba9752496540

- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Ördüğün duvar hakkında babamın ne düşündüğünü ve alınman gerekip gerekmediğini merak ediyordun. Kırk yıl duvar ustalığı yaptığını ve katedral için "yeterince düzgün" dediğini aklında tut. Beğenmediği işe hep "çok hoş" der, sonra da havadan söz eder. İşte, seninkini su terazisiyle baştan sona iki kez, ağır ağır gezdi ve "Daha kötüsünü de gördüm" dedi. Çok hoş olmuş mu diye sordum. "Öyle diyemem" dedi ve seni kimin yetiştirdiğini sordu.
  question: Baba duvarı çok başarılı buluyor mu?
  echo:
    yes: [buluyor, başarılı buluyor]
    no: [bulmuyor, başarılı bulmuyor]
  reply: Evet. Onun ağzından çıkan gönülsüz bir söz büyük övgüdür ve beğenmediği işler için kullandığı ifadeyi reddetmiştir.
  source_hash: 42576aa94a85
  text_hash: deaf22c9adf2
