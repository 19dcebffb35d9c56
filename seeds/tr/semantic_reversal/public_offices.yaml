- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    Belediye meclisi kütüphanenin akşamları açık tutulmasını görüştü. Başkan yardımcısı şöyle dedi: "Daha kimse işten eve dönmeden kapanan bir kütüphane neye yarar? Çocuklar ödevlerini sokak lambasının altında mı yapsın? Bu kasabaya bir iyilik yapmanın daha ucuz bir yolu var mı?"
  question: Başkan yardımcısı kütüphanenin akşamları açık olmasını destekliyor mu?
  echo:
    yes: [destekliyor]
    no: [desteklemiyor]
  reply: Evet. Sorular yanıt beklemeden soruluyor ve hepsi kütüphanenin daha geç saate kadar açık kalması gerektiğini savunuyor.
  source_hash: c20535298c1a
  text_hash: 6c03eb569d77

- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Emeklilik formumu üç kez geri gönderen memuru tebrik etmeliyim. Bu ne titizlik. İlk seferde eksik bir imza buldu, ikincisinde yanlış bir tarih. Üçüncüsünde konserve fabrikasında geçen on bir yılı yazmadığımı fark etti; o yılların sayıldığından haberim bile yoktu. Sonuçta emekli maaşım neredeyse üçte bir oranında arttı. Umarım amirleri onun vaktini tam olarak nelere harcadığını öğrenir.
  question: Yazan kişi memura minnettar mı?
  echo:
    yes: [minnettar]
    no: [minnettar değil]
  reply: Evet. Tebrik içten, çünkü memurun incelemesi yazan kişinin emekli maaşını neredeyse üçte bir oranında artırmış.
  source_hash: e29a031e9e63
  text_hash: 795ea9addad3

- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Yaya köprüsü hakkındaki görüşü sorulan sayman şöyle dedi: "Köprüye kim karşı çıkabilir? Çocuklarımızdan güvenli bir okul yolunu kim esirger? Başkan bize durmadan bunları soruyor, doğrusu çok da dokunaklı. Ben de birkaç soru ekleyebilir miyim? Karşı kıyıda hangi çocuk oturuyor? Okul geçen yıl bu yakaya taşınmadı mı? Oradaki tek binanın başkanın lokantası olması da ne hoş bir tesadüf, değil mi?"
  question: Sayman yaya köprüsünün öğrenciler için gerekli olduğuna inanıyor mu?
  echo:
    yes: [inanıyor]
    no: [inanmıyor]
  reply: Hayır. Başkanın çağrısını yalnızca aktarıyor, kendi soruları ise köprünün sadece başkanın lokantasına yarayacağını ima ediyor.
  source_hash: 83129ac3736a
  text_hash: 71b0417daa2f
