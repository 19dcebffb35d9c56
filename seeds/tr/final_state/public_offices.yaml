- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    Kâtip, pazar yerinde tezgâh izni başvuruları için son günün başlangıçta 6 Mart olduğunu hatırlattı. Formlar geç basıldığı için komisyon son oturumunda bu süreyi 19 Mart'a uzatmıştı. Esnaf temsilcisi sürenin bir kez daha, 9 Nisan'a uzatılması için önerge verdi ve birkaç üye hararetle lehte konuştu. Önerge çoğunluğu sağlayamadı. İzin belgeleri 23 Nisan'dan itibaren dağıtılacak.
  question: Tezgâh izni için son başvuru tarihi nedir?
  source_hash: b22173e5fdfe
  text_hash: 1e56f2c2c067

- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    Pasaport bürosu pazartesiden cumaya kadar halka açıktır. Yıllardır salı günleri geç saate kadar açık kalıyordu, ancak o akşam artık personel eğitimi için gerekiyor. Mesai saatlerinde gelemeyenler bugünden itibaren bizi bunun yerine perşembe günleri geç saate kadar açık bulacaktır.
  question: Pasaport bürosu artık haftanın hangi günü geç saate kadar açık kalıyor?
  source_hash: ee1bfad7c155
  text_hash: 061b8f0e73a5

- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Park cezanıza ilişkin kararımız 3 Kasım tarihli olup 5 Kasım'da postaya verilmiştir. İtirazın, kararın tamamını teslim almanızdan en geç on gün sonra bize ulaşması gerekir. Zarfı 8 Kasım'da imza karşılığı aldınız, ancak haklı olarak bir sayfanın eksik olduğunu bildirdiniz. O sayfayı 11 Kasım'da postaladık, siz de iki gün sonra imza karşılığı teslim aldınız. 17 Kasım'da elden aldığınız tam kopya yalnızca bir surettir ve yeni bir süre başlatmaz. Sürenin 30 Kasım'a uzatılması talebinizi de kabul edemiyoruz. Hafta sonları ve tatiller diğer günler gibi sayılır.
  question: İtirazın daireye süresi içinde ulaşabileceği son tarih nedir?
  source_hash: 2585afe63c34
  text_hash: f64efcd5f5e5
