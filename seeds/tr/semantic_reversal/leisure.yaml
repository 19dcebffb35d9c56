- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Şiirlerinizi dergimizle paylaştığınız için teşekkür ederiz. Bütün büroda elden ele dolaştılar, vapuru anlatan şiir ise hepimizi duygulandırdı. Bu nitelikte eserler bizden daha çok yeri olan bir yayıncıyı hak ediyor ve yakında böyle birini bulacağınızdan eminiz. Dosyanızı hayranlığımızla birlikte geri gönderiyoruz.
  question: Dergi şiirleri yayımlayacak mı?
  echo:
    yes: [yayımlayacak, yayınlayacak]
    no: [yayımlamayacak, yayınlamayacak]
  reply: Hayır. Dergi, iltifatlarına rağmen dosyayı geri gönderiyor ve başka bir yayıncı bulunmasını öneriyor.
  source_hash: 9b628230065b
  text_hash: d88392adb014

- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    Bando benim samanlığımda prova mı yapacak? Bütün yıl duyduğum en kötü fikir bu. Tavuklar yumurtadan kesilecek, üstelik ben köye kafa dinlemeye geldim. Şefinize de aynen böyle söyledim, karım da benimle aynı fikirde. Işığın düğmesi samanların arkasında, anahtar mavi kovanın altında, saat ondan sonra hâlâ üfleyen olursa da karşısında beni bulur.
  question: Bandonun prova için başka bir yer araması gerekecek mi?
  echo:
    yes: [gerekecek]
    no: [gerekmeyecek]
  reply: Hayır. Çiftçi söyleniyor ama bandoya anahtarın yerini ve çalmayı ne zaman bırakacaklarını söylüyor.

  source_hash: a4d764a216d2
  text_hash: d6fac9990b54
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Kulüp sekreteri: Yeni kızın akşam grubu için fazla güçlü olduğuna dair bir şikâyet aldık. Onu hafta sonuna alayım mı?
    En yaşlı üye: Fazla güçlü mü? Tam bir baş belası. Yirmi yıl yenilmedim, şimdi her hafta ağzı lolipoplu bir çocuğa yeniliyorum. Bu yüzden uykularım kaçıyor. Gençliğimden beri elimi sürmediğim kitapları açmak zorunda kaldım, karım da yeniden ıslık çalmaya başladığımı söylüyor. O küçük canavarı tabii ki oraya alın, hafta sonu grubunun kaçta başladığını da bana bildirin ki vardiyalarımı değiştireyim.
  question: En yaşlı üye kızla oynamayı bırakmak istiyor mu?
  echo:
    yes: [istiyor]
    no: [istemiyor]
  reply: Hayır. Yakınmaları sevgiden kaynaklanıyor ve kızın peşinden hafta sonu grubuna geçmek için vardiyalarını değiştirmeye hazır.
  source_hash: 6f0ec519d29d
  text_hash: f189f888d3c1
