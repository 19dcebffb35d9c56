- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Merhaba, fizik tedavi bölümünden arıyoruz. Kalçanız o kadar iyi toparlıyor ki konuştuğumuz koltuk değnekleri yerine size baston ödünç veriyoruz. Salı günü gelip alabilirsiniz. Cuma demiştik, biliyorum, ama o gün depo boya için kapalı olacak.
  question: Hasta ne ödünç alacak ve bunu haftanın hangi günü teslim alabilir?
  terms:
    cane: [baston, asa, yürüme değneği, yürüyüş değneği, yürüme sopası, yürüyüş sopası]
    crutches: [koltuk değneği, koltuk değnekleri, kanedyen]
  reply: Hasta baston ödünç alacak ve bunu salı günü teslim alabilir.
  source_hash: a15d8c6f39a6
  text_hash: 7e20a4832fb7

- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Sayın hastamız, filmlerinizi inceleyen cerrah omzunuzu ameliyat edecek; dizinizi ameliyat etme planından ise vazgeçti. Ameliyat pazartesiden çarşambaya alındı. Kızınız sizi arabayla getirebilsin diye perşembe olup olamayacağını sormuştunuz; ne yazık ki o gün ameliyathane tamamen dolu. Eve dönüşünüz için seve seve araç ayarlarız.
  question: Vücudun hangi bölgesi, haftanın hangi günü ameliyat edilecek?
  terms:
    shoulder: [omuz, omzu, omza]
    knee: [diz]
  reply: Hastanın omzu bu çarşamba ameliyat edilecek.
  source_hash: 993e1c3091df
  text_hash: 8ea4dabaa84d

- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Mutfak, bu akşamki yemeklerle ilgili arıyorum. Pencere tarafındaki yatağa 18:30'da balık yazılmıştı. Kapı tarafındaki yatakta yatan hanıma pilav yazılmıştı. Onun tepsisi 17:20'de çıkacaktı. Sonra sizden pencere tarafındaki yatağa 19:10'da mercimek vermenizi istedim. Onu iptal edin, geçen haftanın çizelgesine bakıyormuşum. Asıl haber şu: iki hanım yataklarını değiştirdi, şimdi pencerenin yanında olan da oraya ışık için alındı. Yemekler ve saatler yatağa değil hastaya bağlı. Kendisi komşusunun daha geç olan yemek saatini istedi ama hapları buna izin vermiyor.
  question: Şimdi pencerenin yanında yatan hasta akşam yemeğinde ne yiyecek ve saat kaçta?
  terms:
    rice: [pilav, pirinç, pirinci, pirince]
    fish: [balık, balığı]
    lentils: [mercimek, mercimeği]
  reply: Şimdi pencerenin yanında yatan hasta saat 17:20'de pilav yiyecek.
  source_hash: 74ee853f086c
  text_hash: adca6462db7a
