- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Personel konferansında açılış konuşmasını yapma davetiniz bütün haftamı güzelleştirdi, bu iltifatı tüm kalbimle kabul ediyorum. İlk dakikadan itibaren orada olacağıma güvenebilirsiniz. Bu, tam da aramıza yeni katılmış birinden hep dinlemek istediğim konuşma, ekibimdeki genç mühendis de tesadüfen o sabah boş. Kendisiyle konuştuktan sonra programı hemen bastırabilirsiniz. Bana ön sırada bir yer ayırın; orada her kelimeyi dinlemeye ve herkesten çok alkışlamaya niyetliyim.
  question: Yazan kişi açılış konuşmasını yapmayı kabul ediyor mu?
  echo:
    yes: [ediyor, kabul ediyor]
    no: [etmiyor, kabul etmiyor]
  reply: Hayır. Yazan kişi yalnızca dinleyici olarak katılacak ve konuşmacı olarak genç bir mühendisi öneriyor.
  source_hash: d8a668d2683f
  text_hash: a31ce88c8ceb

- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Öğle yemeğimi yiyip duran sevgili iş arkadaşıma: seni canavar, yine yaptın yapacağını. Bu ay beş etti. İlacımı yemekle almam gerekiyor ve dün bütün öğleden sonra bayılacak gibiydim. Durumu müdüre bildirdim ve paramın ödenmesini bekliyorum.
  question: Yazan kişi iş arkadaşına kızgın mı?
  echo:
    yes: [kızgın]
    no: [kızgın değil]
  reply: Evet. Yazan kişi fenalaştığına, müdüre haber verdiğine ve parasını istediğine göre şikâyet gerçek.
  source_hash: f445f5878cda
  text_hash: e37bbd5d5738

- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Eski muhasebecimizin hesaplarınızı tutmak için iyi bir seçim olup olmayacağını soruyorsunuz. Onu hatırlamak ne büyük zevk. Tek bir doğum gününü bile unutmazdı, o gittiğinden beri bürodaki bitkiler de eskisi gibi değil. Rakamları hep özenle yazılmış olurdu, epey bir kısmı da bankanınkileri tutardı. Düzeltilmeyi bu kadar neşeyle karşılayan ya da bu konuda bu kadar deneyimi olan çok az insan tanırım.
  question: Yazan kişi bu adamı yetkin bir muhasebeci olarak görüyor mu?
  echo:
    yes: [görüyor]
    no: [görmüyor]
  reply: Hayır. Yazan kişi onun yalnızca hoş alışkanlıklarını övüyor ve rakamlarının sık sık yanlış olduğunu ima ediyor.
  source_hash: 8fe522ca8f12
  text_hash: 5aaac2d23cd7
