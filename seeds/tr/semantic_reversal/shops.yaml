- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Bu kuru temizlemeciye en içten teşekkürlerimi sunarım. Üzerinde tek bir küçük leke olan yün bir palto verdim, tam ücret karşılığında altı yaşındaki yeğenime uyan bir palto geri aldım. Leke özenle korunmuş. Gerçek ustalar.
  question: Müşteri kuru temizlemeciye kızgın mı?
  echo:
    yes: [kızgın]
    no: [kızgın değil]
  reply: Evet. Palto çektiğine ve leke hâlâ durduğuna göre teşekkür alay amaçlı.
  source_hash: 5ba3733a0683
  text_hash: c492a2319c21

- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Tezgâhtar: Zeytin üreticisinden şu geldi: "Kötü hasat nedeniyle fiyatımız beşte bir oranında artıyor. Çeviri yapan oğlum burada olmadığından siparişinizi lütfen İtalyanca olarak onaylayın." Toptancının yağı hâlâ eski fiyatta.
    Dükkân sahibi: Beşte bir ha! İhtiyar haydut. Şeytan diyor ki ondan bir daha tek damla alma. Toptancının yağı da harikadır, menteşeler için. Sözlüğü bul, her zamanki kırk tenekeyi yaz, benden de selam söyleme.
  question: Dükkân sahibi üreticiden alım yapmaya devam edecek mi?
  echo:
    yes: [edecek, devam edecek]
    no: [etmeyecek, devam etmeyecek]
  reply: Evet. Dükkân sahibi fiyata itiraz ediyor ama her zamanki kırk tenekeyi sipariş ediyor ve ucuz yağla alay ediyor.
  source_hash: aecece37a5d6
  text_hash: 85638f7ff2d8

- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Bölge müdürü: Kasa yine açık verdi. Şube müdürü yeni kasiyeri suçluyor.
    Muhasebeci: Çok da haklı. Eşine az rastlanır yetenekte bir suçlu. Kasayı salı günü dişçi koltuğundan soymayı başardı, onu işe almamızdan önceki ay da iki kez. Şube müdürüne gelince, o her türlü şüphenin üstünde. Bunun yalnızca o dükkânı tek başına kapattığında olması tamamen şanssızlık, fişleri ben göremeden eve götürmesi de tamamen çalışkanlığından.
  question: Muhasebeci şube müdüründen şüpheleniyor mu?
  echo:
    yes: [şüpheleniyor]
    no: [şüphelenmiyor]
  reply: Evet. Para yalnızca müdür dükkânı tek başına kapattığında kaybolduğuna ve fişleri de o götürdüğüne göre savunma alay amaçlı.
  source_hash: a2245946ed9d
  text_hash: 1df5892d4b23

- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Çırak: O kumaş tüccarı bize ütünün altında eriyen saf yün satmış. Mutlaka biliyordu.
    Terzi: Ah, zavallı masum, nereden bilebilirdi ki? Daha otuz yıldır bu işin içinde. Herhâlde fabrika onu kandırmıştır.
    Çırak: Aynen. Onun ne mal olduğunu herkese anlatacağım.
    Terzi: Anlatmadan önce kendine bir sor, öz kızının kışlık mantosunu aynı toptan kim kestirdi, bu sabah saat altıda elinde çekle bizi uyarmak için kapıma kim geldi. Ben kırk yıldır bu işin içindeyim, o kumaşı okşayıp gördüklerimin en iyisi demiştim.
  question: Terzi, tüccarın onları bile bile aldattığına inanıyor mu?
  echo:
    yes: [inanıyor]
    no: [inanmıyor]
  reply: Hayır. Tüccar kumaşı kendisi de kullandığına, onları uyardığına ve parayı iade etmeyi önerdiğine göre terzinin savunması içten.
  source_hash: a807f9f1eeaf
  text_hash: 34610c3316ef
