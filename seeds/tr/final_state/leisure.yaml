- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Çok hoş bir hayalet turu, ama bir uyarım var. Broşürde çeşmenin başında buluşulacağı yazıyor, oysa meydan kazıldığından beri rehber turu köprüden başlatıyor ve biz onu az kalsın kaçırıyorduk. Oradan müzenin önünden geçiyor ve turu tatlı bir korku içinde kalenin eteğinde bitiriyorsunuz. Düz ayakkabı giyin.
  question: Hayalet turu artık nereden başlıyor?
  terms:
    fountain: [çeşme, fıskiye, şadırvan, süs havuzu, havuz]
    bridge: [köprü]
    museum: [müze]
    castle: [kale, şato, hisar]
  source_hash: eabbcacbb11c
  text_hash: a4b680610c07

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Seramik eğitmeni: Kâseleriniz 16 Ocak'ta fırınlanacak, o yüzden 12 Ocak'a kadar sırlamış olun.
    Seramik eğitmeni: Pardon, fırınlama 23 Ocak'ta. Çocuk sınıfına bakıyormuşum.
    Öğrenci: Atölye o gün kapalı değil mi?
    Seramik eğitmeni: Sahiden öyle, onu geçen yılın takviminden almışım. Şimdi önümde doğru sayfa var, kâseleriniz fırına 26 Ocak'ta giriyor.
  question: Kâseler hangi tarihte fırınlanacak?
  source_hash: 88b42509b54d
  text_hash: 4e5b00910d01

- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Oyun için 10 Nisan'a, konser için 17 Nisan'a bilet almış ve kadro değişirse oyun biletlerinizi başrol oyuncusunun sahneye çıkacağı ilk temsile aktarmamızı istemiştiniz. Kendisi şimdi 18 Nisan'dan önceki bütün temsillerden çekildi. Kalan temsiller 19 Nisan, 22 Nisan, 24 Nisan ve 29 Nisan tarihlerinde. Bunların ilki sonradan iptal edildi, ikincisi ise baştan beri yedek oyuncunun gecesiydi. Bundan ayrı olarak 17 Nisan'daki etkinlik on iki gün ertelendi. Talimatınızı yerine getirdik; bütün tarihlerde yer vardı.
  question: Müşterinin oyun biletleri şimdi hangi tarih için?
  source_hash: 59f86aa35a2f
  text_hash: 349a5a2cc11e
