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
