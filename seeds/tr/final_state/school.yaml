- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    Bu dönemin programına göre küçükler korosu kütüphanede, büyükler korosu yemekhanede çalışıyor. Sınavlara hazırlanan öğrencilerin şikâyetleri üzerine iki korodan yer değiştirmeleri istendi, onlar da değiştirdi. Bu, kitap raflarının arasındaki gürültüyü yalnızca artırdığından büyükler şimdi spor salonuna gönderildi. Her iki korodan da çocuklarını almaya gelen veliler avluda beklemelidir.
  question: Küçükler korosu artık nerede prova yapıyor?
  terms:
    canteen: [yemekhane, kantin, kafeterya, yemek salonu, yemek odası]
    library: [kütüphane, okuma salonu, okuma odası, kitaplık]
    gym: [spor salonu, jimnastik salonu, beden eğitimi salonu]
    courtyard: [avlu, bahçe, oyun alanı]
  source_hash: a7067dd4be08
  text_hash: 4d5c3b301c39

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Sayın veliler, okul aile birliğinin bağışı sayesinde çiftlik gezisinin ücreti artık çocuk başına 14 avro olacak. İzin formundaki 22 avroluk tutarı lütfen dikkate almayın. Geziye katılan yetişkinler 9 avro ödüyor, ayrıca 5 avroya kumanya sipariş edilebiliyor.
  question: Çiftlik gezisi çocuk başına kaç avro?
  source_hash: 3eadf3a7bc7f
  text_hash: 2fce35924635

- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Kızınız okulun ödünç verdiği çalgıları şöyle sıraladı: trompet, keman, flüt, davul. Formların bize ulaşma sırasına göre her çocuk, elde kalanlar arasından en üstteki tercihini alıyor. İlk tercihinden kalan sonuncusu, formu onunkinden bir gün önce damgalanan bir erkek öğrenciye gitti; biz de ikinci tercihini not ettik, sonra onun çatlak olduğunu görüp üçüncüsüne geçtik. Sekreter şimdi kızınızın formunun üç gün boyunca damgalanmadan posta kutumuzda beklediğini fark etti ve müdür listeyi gerçek ulaşma sırasına göre yeniden yapmamızda ısrar ediyor. Erkek öğrencinin formu teslim ettiği anda damgalanmıştı. Çatlak çalgı da onarıldı.
  question: Velinin kızı hangi çalgıyı alacak?
  terms:
    trumpet: [trompet, borazan]
    violin: [keman]
    flute: [flüt]
    drum: [davul, bateri, perküsyon, vurmalı çalgı, vurmalı, trampet]
  source_hash: 32bc48f3b8f8
  text_hash: 1f9858935942
