- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Su invitación a dar el discurso de apertura del congreso del personal me ha alegrado la semana, y acepto el cumplido de todo corazón. Cuente con que estaré allí desde el primer minuto. Es justo el discurso que siempre he querido oír de alguien recién incorporado, y da la casualidad de que la joven ingeniera de mi equipo tiene libre esa mañana. Adelante, imprima el programa en cuanto haya hablado con ella. Guárdeme un asiento en primera fila, donde pienso escuchar cada palabra y aplaudir más fuerte que nadie.
  question: ¿Acepta quien escribe dar el discurso de apertura?
  reply: No. Asistirá solo como oyente y propone a una joven ingeniera como oradora.

  source_hash: d8a668d2683f
  text_hash: b8659c6e8bf4
- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Al querido compañero que sigue comiéndose mi almuerzo: monstruo, has vuelto a atacar. Van cinco veces este mes. Tengo que tomar mi medicación con comida, y ayer pasé toda la tarde con mareos. Ya he informado a la jefa y espero que me lo pagues.
  question: ¿Está enfadado quien escribe con su compañero?
  reply: Sí. La queja es real, pues sufrió mareos, ha informado a la jefa y exige que se lo paguen.

  source_hash: f445f5878cda
  text_hash: aed62805c5b1
- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Me pregunta si nuestro antiguo contable sería una buena elección para llevar sus cuentas. Qué gusto que me lo recuerde. Jamás olvidaba un cumpleaños, y las plantas de la oficina no son las mismas desde que se fue. Sus cifras estaban siempre escritas con pulcritud, y bastantes de ellas coincidían con las del banco. Conozco a pocas personas que encajen una corrección con tan buen humor, o que tengan tanta práctica.
  question: ¿Considera quien escribe que ese hombre es un contable competente?
  reply: No. Solo elogia sus costumbres agradables y da a entender que sus cifras fallaban a menudo.
  source_hash: 8fe522ca8f12
  text_hash: 9bf610fc980d
