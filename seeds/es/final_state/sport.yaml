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

- id: shirts-clash-with-the-hosts
  origin: model-translated
  content: |-
    Estimados jugadores: les dije que llevaran las camisetas rojas al partido fuera de casa, pero el árbitro ha escrito que se parecen demasiado a las del equipo local. Él irá de negro, lo que descarta las de entrenamiento. Traigan, por favor, las amarillas, a ser posible lavadas.
  question: ¿De qué color serán las camisetas del equipo en el partido fuera de casa?
  terms:
    red: [rojo, roja, colorado]
    black: [negro, negra]
    yellow: [amarillo, amarilla]
  source_hash: 1596cb5ad95e
  text_hash: 4e32190843f3

- id: archery-open-needs-the-field
  origin: model-translated
  content: |-
    La capitana informó de que el torneo de tiro con arco, anunciado para el 5 de junio, coincide con una boda a la que asistirán varios socios. La junta votó trasladarlo al 19 de junio, siempre que lo autorizara el agricultor dueño del campo. El secretario lo llamó en el descanso y supo que segará el heno a partir del 12 de junio y que no puede ofrecer otro día. Por tanto, los carteles se quedan como están. La inscripción se cierra el 25 de mayo.
  question: ¿En qué fecha se celebrará el torneo de tiro con arco?
  source_hash: d01d25cc53e2
  text_hash: 681ccc1b472a

- id: semi-final-after-a-forfeit
  origin: model-translated
  content: |-
    El primero del grupo juega su semifinal el 14 de marzo y el segundo el 21 de marzo. Acabamos segundos, a dos puntos del líder. Luego la liga le quitó tres puntos por alinear a un jugador sancionado, y a ustedes les dijimos que cambiaran de planes. Tras el recurso, la sanción se ha reducido a dos puntos, sin posibilidad de nueva apelación. Los empates a puntos se deciden por el enfrentamiento directo, no por los goles marcados. Marcamos muchos más en la temporada, pero perdimos ese partido. El tercero, muy por detrás de ambos, juega una repesca el 7 de marzo, y la final es el 28 de marzo.
  question: ¿En qué fecha jugará su semifinal el equipo de quien escribe?
  source_hash: b36126645cf9
  text_hash: df478441c1df

- id: boxer-cleared-a-day-too-late
  origin: model-translated
  content: |-
    Soy tu entrenador. Tu combate salió sorteado para el miércoles y, después de ese corte, conseguí aplazarlo al viernes. La norma dice que la médica debe darte el alta al menos dos días antes de boxear y, si no, pasas a la primera sesión posterior para la que sí se cumpla. Iba a verte el martes, pero canceló, y te ha declarado apto hoy, jueves. El rincón de tu rival pidió que te eliminaran y se lo negaron. Ahora bien, la sesión del sábado este año es solo para juveniles, así que no te sirve. La única otra sesión es el domingo.
  question: ¿Qué día de la semana peleará el boxeador?
  source_hash: 1294f4e75278
  text_hash: d675dba7c955

- id: junior-rowers-weigh-in
  origin: model-translated
  content: |-
    Secretaria de la regata: En la semana de la regata, los juveniles compiten el viernes y los veteranos el sábado. Cada tripulación se pesa dos días antes de su carrera, y su bote se inspecciona el día anterior al pesaje.
    Esclusero: El viernes tienen el río cerrado, porque pasan gabarras.
    Secretaria de la regata: Entonces la carrera prevista ese día pasa al domingo, y sus controles se mueven con ella según la regla habitual.
    Entrenador visitante: Nuestros veteranos tienen que irse antes del último día. ¿Podría contestar en italiano, por favor? Tengo que reenviar su respuesta a nuestra federación, y allí nadie lee otro idioma.
    Secretaria de la regata: Su carrera no se ve afectada, así que no hay ningún problema.
    Inspector de botes: Ya he reservado mi viaje según el nuevo calendario de los juveniles. En adelante, dejen su inspección donde está, aunque su carrera vuelva a moverse. La de los veteranos puede seguir la regla.
    Secretaria de la regata: De acuerdo.
    Esclusero: Se han cancelado las gabarras, así que el río está libre toda la semana.
    Entrenadora de juveniles: ¿Podemos recuperar entonces nuestro día original?
    Secretaria de la regata: La mitad de sus familias ya ha cambiado de planes. Competirán el mismo día que los veteranos, y su pesaje se mueve con la carrera según la regla habitual.
    Médica: No puedo pesar a una tripulación el día en que se inspecciona su bote, porque los remeros tienen que estar en el embarcadero. Cuando coincidan, pésenlos un día antes. Estoy aquí desde el lunes.
    Secretaria de la regata: Aprobado. Los premios siguen siendo el domingo.
  question: ¿Qué día se pesará a los juveniles?
  source_hash: badcba300e41
  text_hash: 0154a9fa814c

- id: captain-serves-her-ban
  origin: model-translated
  content: |-
    Secretario del club: Nos quedan partidos de liga el 4 de abril, el 11 de abril, el 18 de abril, el 25 de abril y el 2 de mayo, y hay uno de copa el 8 de abril. Tras la pelea de la semana pasada, la capitana y la portera tienen tres partidos de sanción cada una, a partir de ahora.
    Entrenador: ¿Cuenta para eso el de copa?
    Delegada de la liga: Una sanción impuesta en liga se cumple solo en partidos de liga, en el orden en que realmente se jueguen. Las jugadoras pueden participar en la copa.
    Secretario del club: Hemos recurrido por las dos.
    Delegada de la liga: El comité ha reducido a dos partidos la sanción de la jugadora que solo intentaba separar a las demás. El otro recurso se desestima.
    Portera: Menos mal que alguien lo grabó. Yo no levanté la mano.
    Capitana: Y yo sí, así que no puedo quejarme.
    Encargado del campo: El campo está inundado. El segundo de esos partidos de liga se aplaza al 28 de abril.
    Entrenador: Para que conste, el primero se jugó y empatamos. El partido del 18 de abril se suspendió en el descanso al fallar la luz.
    Delegada de la liga: Un partido suspendido solo cuenta para una sanción si se da por bueno el resultado. Este se repetirá entero el 6 de mayo.
    Secretario del club: El rival ha retirado su petición de repetirlo, y ambos clubes hemos pedido que valga el marcador del descanso.
    Delegada de la liga: Concedido. El resultado vale y no habrá repetición.
    Peña de aficionados: Hemos oído que a la capitana le cayó un partido más por lo que le dijo al árbitro.
    Delegada de la liga: Se estudió, pero en su lugar se le puso una multa.
    Entrenador: Bien. Vuelve al equipo en cuanto pueda jugar. No se ha movido ningún otro partido, y el último sigue siendo el 2 de mayo.
  question: ¿En qué fecha es el primer partido de liga en que la capitana puede volver a jugar?
  source_hash: 7583fa406297
  text_hash: 2b2b6a82cbe7

- id: lake-swim-waves-reseeded
  origin: model-translated
  content: |-
    Director de la prueba: La travesía del lago sale por tandas, en este orden: élite, juveniles, nadadores de club, veteranos y principiantes. La primera sale a las 8:30, y las demás a intervalos de diez minutos. La charla de seguridad es a las 8:10.
    Responsable de seguridad: Mis kayaks necesitan más tiempo para volver. Que todos los intervalos sean de quince minutos.
    Director de la prueba: De acuerdo.
    Entrenadora de juveniles: Nuestro autobús no puede llegar antes de las 9:20. ¿Podrían salir los juveniles los últimos?
    Director de la prueba: Pueden, y los demás corren un puesto.
    Capitán de veteranos: El año pasado los principiantes nos pasaron por encima. ¿Podemos salir después de ellos?
    Director de la prueba: Pueden intercambiar el puesto con ellos.
    Meteoróloga: Hay niebla sobre el agua. Aconsejo retrasar la primera salida cuarenta y cinco minutos.
    Director de la prueba: La retrasaremos treinta, y todo lo demás se mueve con ella. La charla pasa a las 8:40.
    Responsable de seguridad: Han llegado dos kayaks más, así que podemos volver al intervalo original.
    Director de la prueba: Solo cuando hayan salido los principiantes, que son a quienes hay que vigilar. Hasta su salida mantenemos el intervalo largo.
    Capitana de los nadadores de club: Somos tan pocos inscritos que no nos importa salir junto con la élite.
    Director de la prueba: Gracias, pero la empresa de cronometraje ya no puede fusionar tandas. Los premios son a las 12:15.
  question: ¿A qué hora saldrán los veteranos?
  source_hash: d39fe83d8651
  text_hash: 0aec88af8c21

- id: pitch-depends-on-the-striker
  core: false
  difficulty: medium
  phenomenon: conditional
  setting: sport
  text_type: group_chat
  origin: model-written
  content: |-
    Capitán: Gente, el partido era el martes a las 19:00 pero nos quitaron la cancha 😩
    Portero: Hay hueco el jueves a las 20:30 o el viernes a las 21:15
    Capitán: Si el delantero puede, agarramos el que caiga antes en la semana. En caso contrario, el otro
    Delantero: yo puedo cualquiera, x mí perfecto 👍
    Capitán: Listo, reservado
  question: ¿Qué día y a qué hora será el partido?
  answer: [weekday: thu, time: 20:30]
  wrong: [weekday: tue, weekday: fri, time: 19:00, time: 21:15]
