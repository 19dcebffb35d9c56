- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Estimado propietario:
    Muchísimas gracias por mandarme hombres con martillos al amanecer en mi día libre. Qué manera de despertar. Con la tormenta en camino, yo le había rogado que vinieran lo antes posible, y terminaron y barrieron la escalera antes de que cayera la primera gota. Diluvió toda la noche y mis cubos se quedaron en el armario. Lo recordaré, desde luego, cuando toque renovar el contrato.
  question: ¿Está satisfecho el inquilino con cómo se gestionó la reparación?
  reply: Sí. El agradecimiento es sincero, porque él pidió que vinieran pronto y la reparación evitó las goteras.

  source_hash: cf55064adbf9
  text_hash: ae57c1d2525f
- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Inquilino del segundo: La administradora ha prometido que la calefacción estará arreglada antes del invierno. Sonaba muy sincera. ¿Cree usted que será así?
    Inquilina del quinto: Tengo plena fe en ella. Es tan seguro como el ascensor nuevo.
    Inquilino del segundo: Yo me mudé el mes pasado. ¿Cuándo prometió eso?
    Inquilina del quinto: Cuando yo estaba embarazada de mi hijo. Ahora él me sube la compra por la escalera.
  question: ¿Cree la inquilina del quinto que la calefacción estará arreglada antes del invierno?
  reply: No. Lo compara con un ascensor prometido hace muchos años que nunca llegó.

  source_hash: e0b3519639c1
  text_hash: cb9eefda3aa2
- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Querías saber qué le pareció a papá el muro que levantaste, y si debías ofenderte. Ten en cuenta que fue albañil cuarenta años y que de la catedral dijo que estaba «pasable». De los trabajos que le disgustan dice siempre «muy bonito», y luego se pone a hablar del tiempo. Pues bien, recorrió el tuyo dos veces con el nivel, muy despacio, y dijo: «Los he visto peores». Le pregunté si era muy bonito. «Yo no diría eso», contestó, y preguntó quién te había enseñado.
  question: ¿Tiene el padre buena opinión del muro?
  reply: Sí. En él un comentario parco es un gran elogio, y rechazó la frase que reserva para lo que le disgusta.
  source_hash: 42576aa94a85
  text_hash: 68aec3b60990
