- id: mountain-race-slight-slope
  origin: model-translated
  content: |-
    Hola, ya terminé la carrera. Había alguna cuestecita aquí y allá. El último tramo lo hice a gatas, dos voluntarios me llevaron en brazos a la carpa y solo he llorado dos veces. ¿Puedes venir a buscarme? Parece que he extraviado el uso de las piernas.
  question: ¿Le resultó dura la carrera al corredor?
  reply: Sí. Habla de cuestecitas para quitarle importancia, pero llegó a gatas y no puede caminar.

  source_hash: 2dec7e1d4b66
  text_hash: e3416c2b9c88
- id: rowers-return-the-favour
  origin: model-translated
  content: |-
    Secretaria del club: El club de remo del otro lado de la frontera escribe: «Esperamos que disfrutaran de nuestra regata y que vuelvan. Por favor, respondan en sueco, porque esto va directo a nuestro boletín».
    Capitán: ¿Disfrutar? Nos ganaron por tres largos, luego nos obligaron a comer cinco platos y nos hicieron cantar hasta las dos. Hasta nos arreglaron el timón sin preguntar. Semejante conducta exige respuesta. Diles que volvemos el año que viene, con los dos botes y nuestro propio cocinero.
  question: ¿Lo pasó bien el capitán en la regata?
  reply: Sí. Su indignación es en broma, describe una gran hospitalidad y quiere volver con los dos botes.

  source_hash: 0c6e70fefe96
  text_hash: 4517138174de
- id: referee-who-cost-us-the-cup
  origin: model-translated
  content: |-
    Al colegio de árbitros:
    Les ruego que transmitan mi admiración a la árbitra que nos costó la copa. Solo ella, entre cuatro mil personas en aquel campo, vio a mi delantero tocar el balón con la mano antes del gol de la victoria. ¡Qué vista, y desde tan lejos! En su momento le dije lo que pensaba, y se me ha multado en consecuencia. Mi delantero vino a verme el lunes y fue incapaz de mirarme a la cara. Lo he apartado del equipo un mes. Confío en que a ella le asignen exactamente los partidos que merece.
  question: ¿Cree ahora el entrenador que la decisión de la árbitra fue correcta?
  reply: Sí. La admiración es sincera, pues después castigó al avergonzado delantero, evidentemente por la mano.

  source_hash: 19fad11f9a0d
  text_hash: bc14b3ba4d25
- id: captain-confesses-everything
  origin: model-translated
  content: |-
    A la directiva:
    Me piden que asuma la responsabilidad de la temporada, y lo hago encantado. Fui yo, un simple capitán, quien vendió a nuestros tres mejores jugadores disfrazado de su presidente. Alquilé el campo de entrenamiento a un vendedor de coches y, con astucia, hice que el alquiler se pagara a la directiva. También fallé un penalti en el último partido, cuando llevábamos un mes descendidos, y eso lo lamento de veras. La verdad, no sé cómo me aguantan. Les ruego que publiquen esta confesión íntegra.
  question: ¿Se considera el capitán culpable del descenso?
  reply: No. Su confesión enumera con sarcasmo actos de la directiva, y su único error real llegó con el descenso ya consumado.
  source_hash: ee691b94856c
  text_hash: 3cbb9fa70a5e
