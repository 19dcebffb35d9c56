- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Malas noticias, equipo: se han averiado los focos, así que es imposible entrenar el jueves a las 19:45. El encargado del campo nos ha encontrado un hueco con luz natural y estaremos en la misma cancha el domingo a las 10:30. Traigan las dos camisetas y mucha agua.
  question: ¿Qué día de la semana y a qué hora entrenará el equipo?

  source_hash: 5a0a49f2b09d
  text_hash: cdf2cb21c7af
- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    La carrera de otoño del club iba a disputarse en la playa, siempre que los guardacostas aprobaran el recorrido. De lo contrario, pasaría al bosque, o al estadio si los guardas forestales también se oponían. Los guardacostas nos han dicho que no, mientras que los guardas forestales han escrito para desearnos buena carrera. La merienda posterior será junto al lago pase lo que pase.
  question: ¿Dónde se disputará la carrera de otoño?
  terms:
    beach: [playa]
    forest: [bosque, floresta]
    stadium: [estadio]
    lake: [lago, laguna]
  source_hash: 87bf6264b6d8
  text_hash: 6eb3999c390c

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Relevistas: según el programa, su final es a las 15:20, siempre veinticinco minutos después de la salida de las vallas. Las vallas se retrasaron media hora por la lluvia, y luego la locutora dijo que saldrían otros cuarenta minutos más tarde. Acaba de corregirse: el retraso adicional es de quince minutos, y los cuarenta eran para el salto de longitud, que queda a las 16:30. Le pedí al juez que nos esperara hasta las 17:00 para que pudiera correr nuestra saltadora, y no conseguí nada. Nos vemos en la carpa a las 15:10.
  question: ¿A qué hora empezará la final de relevos?
  source_hash: 88f747ab11aa
  text_hash: 5c91f1e058a7
