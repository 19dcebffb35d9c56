- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Tarih ödevin hakkındaki genel görüşümü sormuştun. Kenar boşlukları çok düzgün, başlık doğru yazılmış, sayfalar da sağlamca zımbalanmış. Ayrıca hiç kuşkusuz istenen uzunlukta. Başka güçlü yanlar bulmak için çok uğraştım ve zamanında teslim edildiğini de ekleyebilirim.
  question: Öğretmen ödevi iyi buluyor mu?
  echo:
    yes: [buluyor, iyi buluyor]
    no: [bulmuyor, iyi bulmuyor]
  reply: Hayır. Öğretmen yalnızca kenar boşlukları ve zımba gibi önemsiz şeyleri övüyor, içerikte iyi bir yan bulmuyor.
  source_hash: d9c69c14a1f5
  text_hash: 2ab77138cbd7

- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Tez danışmanınız olmamı istediğiniz için teşekkür ederim. Çok ilgi çekici bir öneri; sizinle çalışmak meslektaşlarımın her biri için şans olurdu. Bildiğiniz gibi kabul edebileceğimden çok daha fazla başvuru alıyorum ve bu yıl yalnızca tek bir öğrenciye yerim vardı. Seçim yapmak çok zor oldu, sabahı da üzmek zorunda kaldıklarıma yazarak geçirdim. Keyifli mektubu en sona bıraktım. Pazartesi okuma listenizi getirin; pencerenin yanındaki masa boş.
  question: Öğrencinin başka bir tez danışmanı araması gerekecek mi?
  echo:
    yes: [gerekecek]
    no: [gerekmeyecek]
  reply: Hayır. Övgü içten ve profesör bu öğrenciyi seçmiş, ona bir masa ve pazartesi için görüşme öneriyor.
  source_hash: 2119a9edc4a5
  text_hash: ca67c088ea08
