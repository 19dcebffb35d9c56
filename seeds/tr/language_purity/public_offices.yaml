- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Sayın başvuru sahibi, bu yılın balık avı izinlerinin kütüphanede dağıtılacağını yazmıştık. Oranın tavanı onarıldığından memurlarımız sizi bunun yerine ısıtmalı bir çadırda karşılayacak. Lütfen 23 Ocak'ta gelin. Önceki randevu olan 9 Ocak, mühürler gelmediği için iptal edilmiştir.
  question: Balık avı izinleri nerede ve hangi tarihte dağıtılacak?
  terms:
    tent: [çadır, tente, otağ]
    library: [kütüphane, okuma salonu, okuma odası, kitaplık]
  reply: Balık avı izinleri 23 Ocak'ta ısıtmalı bir çadırda dağıtılacak.
  source_hash: 715f7c7854fc
  text_hash: 4deb36f3517d

- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    Meclis, kanal yolu için hepsi çam olmak üzere 45 ağacı onaylamıştı. Bahçıvan bu kadar ıslak toprakta köklerinin çürüyeceğini açıkladı ve üyeler söğüt dikilmesinde anlaştı. Bunlar daha çok yayıldığı için sayı 34'e indirildi. Mezarlığa ayrıca 60 servi dikilmesi önceden planlandığı gibi sürecek. Bir mahalle sakininin dökülen yapraklarla ilgili şikâyeti not edildi.
  question: Kanal yolu boyunca hangi tür ağaçtan kaç tane dikilecek?
  terms:
    willow: [söğüt, söğüdü, söğüde, salkımsöğüt]
    pine: [çam]
  reply: Meclis kanal yolu boyunca 34 söğüt dikecek.
  source_hash: 1961555cf1ea
  text_hash: 16537b41dec9

- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Sayın esnaf, 1 Temmuz'dan itibaren bal satmak için başvurdunuz. Pazar yeri müdürlüğü, o alanda daha az satıcı bulunduğundan size bunun yerine yumurta ruhsatı verdi ve başlangıcınızı 8 Temmuz'a erteledi. İtirazınız üzerine müdür yardımcısı ürünü peynir, başlangıcı da 15 Temmuz olarak değiştirdi. Mahkeme şimdi müdür yardımcısının itirazlara bakma yetkisi olmadığına hükmetti; dolayısıyla onun kararı tümüyle geçersizdir. Müdürlüğün kararını bizzat inceleyen mahkeme, size bunun yerine başvurunuzdaki ürün için ruhsat vermekte, ancak ertelemeyi onamaktadır. Başka itiraz yolu yoktur.
  question: Esnafın artık ne satma ruhsatı var ve hangi tarihten itibaren?
  terms:
    honey: [bal]
    eggs: [yumurta]
    cheese: [peynir]
  reply: Esnafın 8 Temmuz'dan itibaren bal satma ruhsatı var.
  source_hash: f672995c556f
  text_hash: a66d028a44b5
