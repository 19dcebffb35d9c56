- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Dedeme çilekli pasta sözü verdiğimi biliyorum ama pazardakiler küflüydü, kiraz da ateş pahasıydı. Derken komşu kendi ağacından bir torba limonla çıkageldi, ben de onların yerine bunları koydum. Şimdi soğuyor. Mum getirebilir misin?
  question: Dedenin pastasında hangi meyve var?
  terms:
    strawberry: [çilek, çileği]
    cherry: [kiraz, vişne]
    lemon: [limon]
  source_hash: 45bad68226d2
  text_hash: 28792eb71e0e

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Benim, bunu hoparlörden dinleme. Kızın doğum günü için aldığımız trotinet artık garajda değil, çünkü patenlerini aramak için oraya girdi. Bodruma indirdim ama kutusu nemden yumuşamaya başladı. Annen balkonu dene dedi, sanki çocuk hiç pencereden bakmıyormuş gibi. Ben de az önce tavan arasına çıkardım, belim de artık orada kalacağını söylüyor.
  question: Trotinet şu anda nerede saklı?
  terms:
    garage: [garaj, otopark]
    cellar: [bodrum, mahzen, kiler, yer altı deposu, yeraltı deposu, yer altı odası, yeraltı odası]
    balcony: [balkon, teras]
    attic: [tavan arası, tavanarası, çatı katı, çatı arası, çatı odası, çatı]
  source_hash: 370c3586a50f
  text_hash: cecef130ec71

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Kız kardeş: Yıl dönümü yemeği için 6 Haziran'a yer ayırtıldı.
    Erkek kardeş: O tarihte yurt dışındayım. Arayıp 13 Haziran'a aldırdım.
    Kız kardeş: Bunu görmemiştim, senden sonra arayıp 27 Haziran'a aldırdım.
    Erkek kardeş: Az önce aradılar, kafaları karışmış. Benim değişikliğimi tutmuşlar, seninkini de ikinci bir davet sanmışlar. Benimkini iptal etmelerini söyledim.
    Kız kardeş: Eyvah. Bir dakika önce ben de benimkini iptal etmelerini söyledim.
    Anne: İkisini de iptal etmişler, o masalar da gitmiş. Kalan tek masayı, 20 Haziran'dakini aldım, kimse de onları bir daha aramayacak.
    Erkek kardeş: İlk tarihi bir sorsak mı? Seyahatim iptal oldu.
    Anne: Ben az önce ne dedim?
  question: Yıl dönümü yemeği hangi tarihte?
  source_hash: 05483c349ab9
  text_hash: 2fb2620433f3
