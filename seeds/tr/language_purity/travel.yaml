- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    Yarınki kumul gezisine kayıtlı konuklarımıza: size söz verdiğimiz atlar nallanmakta olduğundan develere bineceksiniz. Sıcak nedeniyle 09:45 yerine sabah 06:20'de yola çıkıyoruz. Şapka getirin ve mataranızı kuyudan doldurun.
  question: Konuklar hangi hayvanlara binecek ve saat kaçta yola çıkıyorlar?
  terms:
    camel: [deve, hecin]
    horse: [at, midilli, beygir]
  reply: Konuklar develere binecek ve sabah 06:20'de yola çıkacak.
  source_hash: fb3a1fcd7b72
  text_hash: 570128d46c9a
  accepted: [foreign-word]

- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Merhaba, ben tur lideriniz. Uçağımız sis yüzünden kalkamıyor, bu yüzden yola trenle devam ediyoruz. Bir saniye, onun dolu olduğunu söylüyorlar, hepimizi bir gemiye yerleştirmişler. Biletlerinizdeki B3 kapısını unutun, benimle D8 kapısında buluşun. Az önce mesajda D18 yazdım ama parmağım kaymış. Bavullarınız sizin için oraya getiriliyor.
  question: Grup yola neyle devam edecek ve hangi kapıda buluşmalı?
  terms:
    ship: [gemi, vapur, feribot, tekne, bot, deniz yolu, denizyolu, denizden]
    plane: [uçak, uçağı, hava yolu, havayolu]
    train: [tren, demir yolu, demiryolu]
  reply: Grup yola gemiyle devam edecek ve D8 kapısında buluşmalı.
  source_hash: 8d5b5b017230
  text_hash: d45d41201d15

- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Yürüyüşünüz 12 Ağustos'ta başlayacak, ilk gece çadırda geçecekti. Sonra o gecenin konaklamasını iyileştirip manastıra aldık. Dün size keşişlerin yeri olmadığını, değirmende yatacağınızı ve başlangıcın beş gün gecikeceğini söyledim. İş arkadaşım doluluğun ilk gecenizle değil son gecenizle ilgili olduğunu belirtiyor, bu yüzden o konaklama değişikliğini lütfen dikkate almayın. Gecikme gerçek, ama rehber o arada bir düğüne gitmekten vazgeçerek o günlerin üçünü geri kazandı.
  question: Yürüyüşün ilk gecesi nerede geçirilecek ve yürüyüş hangi tarihte başlıyor?
  terms:
    monastery: [manastır, tapınak, tapınağı, keşişhane]
    tent: [çadır, tente, otağ]
    mill: [değirmen]
  reply: Yürüyüş 14 Ağustos'ta başlıyor ve ilk gece manastırda geçirilecek.
  source_hash: 03cc4a206a81
  text_hash: 8fb7bfb7ceee
