- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    O horário deste trimestre põe o coral dos mais novos na biblioteca e o coral dos mais velhos no refeitório. Após queixas de alunos que estudavam para as provas, pediu-se aos dois corais que trocassem de sala, e eles assim fizeram. Como isso só aumentou o barulho entre as estantes, os mais velhos foram agora mandados para o ginásio. Os pais que vierem buscar cantores de qualquer dos corais devem esperar no pátio.
  question: Onde ensaia agora o coral dos mais novos?
  terms:
    canteen: [refeitório, cantina, cafeteria, cafetaria, lanchonete, sala de jantar, sala de refeições, salão de refeições, restaurante]
    library: [biblioteca, sala de leitura]
    gym: [ginásio, academia, quadra, pavilhão desportivo]
    courtyard: [pátio, quintal]
  source_hash: a7067dd4be08
  text_hash: b833b0b6d614

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Prezados pais, o passeio à fazenda passará a custar 14 euros por criança, graças a uma doação da associação de pais. Por favor, ignorem o valor de 22 euros que consta da autorização. Os adultos que forem junto pagam 9 euros, e é possível encomendar à parte um lanche para levar por 5 euros.
  question: Quantos euros custa o passeio à fazenda por criança?
  source_hash: 3eadf3a7bc7f
  text_hash: 84fdb9e1ec17

- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Sua filha pôs os instrumentos que a escola empresta nesta ordem de preferência: trompete, violino, flauta, tambor. Cada criança recebe a opção mais alta ainda disponível, na ordem em que os formulários chegaram até nós. O último exemplar da primeira opção dela foi para um menino cujo formulário foi carimbado um dia antes do dela, então anotamos provisoriamente a segunda opção, depois vimos que esse instrumento estava rachado e passamos para a terceira. A secretária descobriu agora que o formulário da sua filha ficou três dias sem carimbo na nossa caixa de correio, e a diretora exige que refaçamos a lista pela ordem real de chegada. O formulário do menino foi carimbado no ato da entrega. Além disso, o instrumento rachado já foi consertado.
  question: Que instrumento a filha vai receber?
  terms:
    trumpet: [trompete, trombeta, trompeta, pistão, corneta]
    violin: [violino, rabeca]
    flute: [flauta, flauta transversal]
    drum: [tambor, bateria, percussão]
  source_hash: 32bc48f3b8f8
  text_hash: 17e0ed75ed51
