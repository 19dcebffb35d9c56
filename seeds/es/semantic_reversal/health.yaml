- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    A mi fisioterapeuta:
    Quiero presentar una queja. Durante años, el dolor de espalda me libró de cargar con la compra y de bailar en las bodas. Tras ocho sesiones con usted, el dolor ha desaparecido, y mi excusa también. El sábado me hicieron bailar hasta la medianoche. Le ruego que acepte como castigo los bombones que le adjunto.
  question: ¿Está descontento el paciente con el tratamiento?
  reply: No. La queja es una broma, pues el dolor ha desaparecido y envía bombones para dar las gracias.

  source_hash: 530e6b715752
  text_hash: 12c273342879
- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Buenas tardes, doctor, le llamo de la farmacia. Qué gusto ver por una vez una letra tan clara. Solo un detallito sobre la receta del bebé: parece que la coma decimal se ha corrido un lugar a la derecha, lo cual quizá no sea lo ideal. He guardado el frasco bajo llave y he mandado a mi ayudante corriendo tras los padres por si tienen algo en casa. Llámeme cuando tenga un momento. Me quedo junto al teléfono, toda la noche si hace falta.
  question: ¿Considera el farmacéutico que el error es grave?
  reply: Sí. Le quita importancia al hablar, pero guardó el frasco bajo llave, mandó buscar a los padres y esperará toda la noche.

  source_hash: 46d22ed18f16
  text_hash: a9fce805549e
- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Viajé cinco horas para ver a este famoso cirujano, ¿y qué obtuve? Diez minutos, un vistazo a mis zapatos y el consejo de comprarme unos más anchos. Un genio. Otras dos clínicas ya me habían ofrecido una operación y tres meses de muletas, pero ¿para qué iba a querer yo tantas atenciones? Mi hermana, que me llevó en coche, sigue diciendo que nos robaron, y se lo dirá a quien sea. Tuvo tiempo de repetirlo mucho en la caminata por la montaña de la semana pasada, cada vez que yo paraba para que me alcanzara.
  question: ¿Cree quien escribe que el consejo del cirujano fue bueno?
  reply: Sí. El elogio es sincero, pues evitó una operación y ahora deja atrás a su hermana en la montaña.
  source_hash: de1c77f80ac3
  text_hash: cceef7fdc666
