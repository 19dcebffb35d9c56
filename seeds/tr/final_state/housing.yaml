- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    Ana vana değiştirilirken pazartesi günü bütün binada sular kesilecektir. Önceki duyurumuzda perşembe denmişti, ancak sızıntı arttı ve tesisatçı beklemeyecek. Lütfen pazar gecesi birkaç şişe doldurun. Merdivenler her zamanki gibi çarşamba günü yıkanacaktır.
  question: Sular haftanın hangi günü kesilecek?
  source_hash: eb62cb24b81f
  text_hash: baf14898d804

- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Sayın kiracı, çıkacağınızı bildirdiğinizde anahtarları 31 Ağustos'ta teslim etmeniz konusunda anlaşmıştık. Daha sonra 15 Eylül'e kadar, bu olmazsa 6 Eylül'e kadar kalmayı rica ettiniz. Her iki isteği de mal sahibine ilettim; kendisi anlayışla karşılıyor ama 3 Eylül'de gelecek bir aileyle sözleşme imzalamış durumda ve hiçbirini kabul edemiyor. Depozitonuz 20 Eylül'e kadar iade edilecektir.
  question: Kiracı anahtarları hangi tarihte teslim etmeli?
  source_hash: 577a443488d4
  text_hash: 217255e92d7e

- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    Fon bu yıl tek bir işe yetiyor. Üyeler daha önce çatıyı seçmişti. Bunun yerine pencerelerin yapılmasına ilişkin önerge dörde karşı beş oyla kabul edildi. Kazan lehine verilen değişiklik önergesi geri çekildi. Ardından sayman, önergeyi destekleyenlerden birinin kiracı olduğunu ve yalnızca kat maliklerinin oy kullanabileceğini belirtti. O oy geçersiz sayıldı. Kurallara göre oylar eşit çıkarsa önerge reddedilir; geçen toplantının kararına göre de önceki seçim geçerli kalır ama bunun için henüz hiçbir müteahhit fiyat teklifi vermemiş olursa para asansöre gider. Sekreter hiçbir fiyat teklifi gelmediğini bildirdi.
  question: Fon bu yıl neye harcanacak?
  terms:
    roof: [çatı, dam]
    windows: [pencereler, pencere, cam]
    boiler: [kazan, kombi, kalorifer, ısıtma, şofben]
    lift: [asansör]
  source_hash: 7f095a8168d0
  text_hash: b4a7e0120722
