- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    Büro müdürü önce eski hesap defterlerinin bodrumda saklanmasını ayarlamıştı. Hamallar bunları pazartesi günü taşımak üzere tutulmuştu. Duvarlarda nem olduğu bildirilince onun yerine tavan arası seçildi. Bu, bir vinç ödünç almayı gerektirdi ve iş perşembeye kaldı. Eksper o zamandan beri nemin devrilen bir paspas kovasından kaynaklandığını saptadı ve çatı kirişlerinin bu ağırlığı asla taşıyamayacağı uyarısında bulunuyor. Bunun üzerine toplantıda saklama yeri değişikliği geri alındı. İlk güne de dönülmesi önerisinden ise hamallar o gün için başka iş aldığından vazgeçildi.
  question: Hesap defterleri nerede saklanacak ve haftanın hangi günü taşınacak?
  terms:
    cellar: [bodrum, mahzen, kiler, yer altı deposu, yeraltı deposu, yer altı odası, yeraltı odası]
    attic: [tavan arası, tavanarası, çatı katı, çatı arası, çatı odası, çatı]
  reply: Hesap defterleri perşembe günü bodruma taşınacak.
  source_hash: d084ff4c9beb
  text_hash: b358aabf0191

- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Gece vardiyasının dikkatine: duyurduğumuz önlükler tedarikçide tükendi, bu yüzden bu ay size eldiven verilecek. Giriş kartınızı basarken bunları C14 numaralı dolaptan alın. Sizi menteşesi pastan kaynamış olan A6'ya yönlendiren afişi dikkate almayın. Çivide asılı kâğıdı imzalayın.
  question: Gece vardiyasına ne verilecek ve hangi dolaptan?
  terms:
    gloves: [eldiven]
    apron: [önlük, önlüğü]
  reply: Gece vardiyasına C14 numaralı dolaptan eldiven verilecek.
  source_hash: 2036c1a42d9a
  text_hash: ac28abc27fd1

- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Yeni kazanımızı yapan yurt dışındaki dökümhaneden geleni iletiyorum:
    "Sipariş ettiğiniz çeliği bulamıyoruz, bu yüzden telefonda anlaştığımız gibi bakırdan yapıyoruz. Teslimat 19 Haziran'da olacak. Dövme işi elle yapıldığından lütfen sözleşmeden 5 Haziran'ı çıkarın. Tek çevirmenimiz işten ayrıldı, bu nedenle yanıtınızı lütfen İtalyanca yazın."
    Peynir atölyesine bir köşeyi boşaltmalarını söyledim.
  question: Kazan hangi metalden yapılacak ve hangi tarihte teslim edilecek?
  terms:
    copper: [bakır]
    steel: [çelik, çeliği]
  reply: Kazan bakırdan yapılacak ve 19 Haziran'da teslim edilecek.
  source_hash: 7a1029fbf0b6
  text_hash: 4e4c94bf0ebc
