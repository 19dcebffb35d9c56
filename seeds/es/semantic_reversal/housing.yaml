- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Estimado propietario:
    Muchísimas gracias por mandarme hombres con martillos al amanecer en mi día libre. Qué manera de despertar. Con la tormenta en camino, yo le había rogado que vinieran lo antes posible, y terminaron y barrieron la escalera antes de que cayera la primera gota. Diluvió toda la noche y mis cubos se quedaron en el armario. Desde luego, lo recordaré cuando toque renovar el contrato.
  question: ¿Está satisfecho el inquilino con cómo se gestionó la reparación?
  reply: Sí. El agradecimiento es sincero, porque él pidió que vinieran pronto y la reparación evitó las goteras.
  source_hash: cf55064adbf9
  text_hash: 2c4029104a62
