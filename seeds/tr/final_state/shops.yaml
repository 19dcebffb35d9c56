- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Fişinizde gardırobun 8 Ekim'de teslim edileceği yazıyor. Ne yazık ki aynalı kapaklar çatlak geldi; tedarikçi yenileri için 13 Ekim'e söz verdi, sonra bunu dört gün erteledi. Teslimatı, her takvim gününü sayarak, kapaklar bize ulaştıktan üç gün sonra yapıyoruz. Gövdeyi 15 Ekim'de getirip kapakları sonra takıp takamayacağımızı sormuştunuz, ancak montajcılarımız ürünü yalnızca eksiksiz olarak götürüyor. Tedarikçi bu sabah kapakların, güncellediği tarihten bir gün önce burada olacağını doğruladı. Komodininiz bundan etkilenmiyor ve yine 11 Ekim'de gelecek.
  question: Gardırop hangi tarihte teslim edilecek?
  source_hash: 8a0f1dbcbed9
  text_hash: 03c6b7197c5d

- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Merhaba, ben ayakkabı tamircisi, 3 Şubat'ta bıraktığınız botlar için arıyorum. Fişinizde 9 Şubat'ta hazır olacakları yazıyor ama bana yanlış taban gönderdiler, yeniden sipariş vermek zorunda kaldım. Kusura bakmayın. 17 Şubat'ta gelip alabilirsiniz, yeni bağcıklar da benden olsun.
  question: Botlar hangi tarihte hazır olacak?
  source_hash: da2eead94b46
  text_hash: 7b0a3d09d1dc

- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Üç yıldız. Bu kanepeyi gri sipariş ettim, bir ay sonra kumaşın üretimden kalktığını söylediler. Sarıya razı oldum, kırmızı getirdiler. Haklarını yemeyeyim, müdür bizzat geldi, onu aldırdı ve yeniden seçmeme izin verdi. Geçen hafta gelen yeşil olanı çok rahat ve bende kalıyor.
  question: Yorumu yazan kişinin şimdiki kanepesi ne renk?
  terms:
    grey: [gri]
    yellow: [sarı]
    red: [kırmızı, kızıl]
    green: [yeşil]
  source_hash: eadf65d324ca
  text_hash: b11cef632125
