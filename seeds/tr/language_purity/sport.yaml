- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    Kurul, çamur yarışını bitirenlere verilecek hediyeyi yeniden ele aldı. Geçen ay seçilen mumlar koşucular arasında hiç taraftar bulmadı; bunun yerine herkese havlu verilecek. Kayıtlar arttığı için sipariş 120'den 160'a çıkarıldı. Sayman içini çekti ve imzaladı.
  question: Yarışı bitirenler için hangi hediyeden kaç tane sipariş ediliyor?
  terms:
    towel: [havlu]
    candle: [mum]
  reply: Kurul, yarışı bitirenler için 160 havlu sipariş ediyor.
  source_hash: 6d19f5733236
  text_hash: bf31fc2b37d1

- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Yüzücüler, bunca mesaj için kusura bakmayın. Yarın sabahki antrenman gölde olacaktı, dün gece yosunlar yüzünden nehre aldım. Yosunlar artık temizlendi, o yüzden bu değişikliği yok sayın. Asıl değişen başlama saati, o da 07:50. Cankurtaran her zamanki saatimiz olan 07:15'e yetişemiyor, o olmadan da kimse suya girmez.
  question: Yarınki yüzme antrenmanı nerede olacak ve saat kaçta başlıyor?
  terms:
    lake: [göl, gölet]
    river: [nehir, nehre, nehri, ırmak, ırmağı, dere, akarsu]
  reply: Yarınki antrenman gölde olacak ve sabah 07:50'de başlıyor.
  source_hash: 7b9dc2ea274f
  text_hash: 1d8dd93b2a71

- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Sezon planına göre küçükler salı günü ormanda koşacaktı. Büyüklere plaj verilmişti. Onların günü cumaydı. O zamandan beri ağaç kesimi küçüklerin parkurunu kapattı, gruplar da okulun ders programına uymak için günlerini değiş tokuş etti. Küçüklere çayır önerildi ama antrenörleri, orayı ancak büyükler kendi alanlarını paylaşmayı reddederse kabul edeceğini söyledi. Büyükler bir saat söylendi ve paylaşmayı kabul etti. Velilerin pazar günü isteği kabul edildi, sonra bizzat veliler tarafından geri çekildi; böylece değiş tokuş geçerli kaldı.
  question: Küçükler nerede ve haftanın hangi günü koşacak?
  terms:
    beach: [plaj, kumsal, sahil, deniz kenarı, deniz kıyısı]
    forest: [orman, ormanlık, koruluk, ağaçlık]
    meadow: [çayır, çayırlık, mera, otlak, çimenlik]
  reply: Küçükler cuma günü plajda koşacak.
  source_hash: 12726b4dced2
  text_hash: a633e749645f
