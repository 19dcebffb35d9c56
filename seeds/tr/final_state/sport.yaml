- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Arkadaşlar, haberler kötü: saha ışıkları bozuldu, bu yüzden perşembe 19:45'te antrenman yapmamız mümkün değil. Saha görevlisi bize gündüz bir boşluk buldu, pazar günü 10:30'da aynı sahada olacağız. İki formayı da getirin, bol da su alın.
  question: Takım haftanın hangi günü ve saat kaçta antrenman yapacak?
  source_hash: 5a0a49f2b09d
  text_hash: afaf7e019d42

- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    Kulübün sonbahar yarışı, sahil güvenliğin parkuru onaylaması koşuluyla plajda koşulacaktı. Bu olmazsa ormana, korucular da itiraz ederse stadyuma alınacaktı. Sahil güvenlik şimdi bizi geri çevirdi, korucular ise yazıp iyi yarışlar diledi. Sonrasındaki piknik her durumda göl kenarında.
  question: Sonbahar yarışı nerede koşulacak?
  terms:
    beach: [plaj, kumsal, sahil, deniz kenarı, deniz kıyısı]
    forest: [orman, ormanlık, koruluk, ağaçlık]
    stadium: [stadyum, stat, stad, arena]
    lake: [göl, gölet]
  source_hash: 87bf6264b6d8
  text_hash: 68f56b250271

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Bayrak koşucuları, programa göre finaliniz 15:20'de; final her zaman engelli koşu başladıktan yirmi beş dakika sonra başlar. Engelli koşu yağmur yüzünden yarım saat ertelendi, sonra da anonsçu kırk dakika daha geç başlayacağını söyledi. Az önce kendini düzeltti: ek gecikme on beş dakikaymış, kırk dakikalık gecikme ise 16:30'a alınan uzun atlama içinmiş. Uzun atlamacımız da koşabilsin diye hakemden bizi 17:00'ye kadar bekletmesini istedim ama sonuç alamadım. 15:10'da çadırda buluşalım.
  question: Bayrak yarışı finali saat kaçta başlayacak?
  source_hash: 88f747ab11aa
  text_hash: 50b463f1035d
