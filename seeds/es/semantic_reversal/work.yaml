- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Su invitación a dar el discurso de apertura del congreso del personal me ha alegrado la semana, y acepto el cumplido de todo corazón. Cuente con que estaré allí desde el primer minuto. Es justo el discurso que siempre he querido oír de alguien recién incorporado, y da la casualidad de que la joven ingeniera de mi equipo tiene libre esa mañana. Adelante, imprima el programa en cuanto haya hablado con ella. Guárdeme un asiento en primera fila, donde pienso escuchar cada palabra y aplaudir más fuerte que nadie.
  question: ¿Acepta quien escribe dar el discurso de apertura?
  reply: No. Asistirá solo como oyente y propone a una joven ingeniera como oradora.
  source_hash: d8a668d2683f
  text_hash: b8659c6e8bf4
