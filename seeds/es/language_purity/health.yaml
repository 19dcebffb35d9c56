- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    Hola, llamo de la recepción de fisioterapia. Su cadera se está curando tan bien que vamos a prestarle un bastón en vez de las muletas de las que hablamos. Puede recogerlo el martes. Sé que habíamos dicho el viernes, pero ese día el almacén estará cerrado porque van a pintarlo.
  question: ¿Qué se le prestará al paciente y qué día de la semana puede recogerlo?
  terms:
    cane: [bastón, cayado, garrota, cachava]
    crutches: [muletas, muleta]
  reply: Al paciente se le prestará un bastón, que puede recoger el martes.

  source_hash: a15d8c6f39a6
  text_hash: ad1dea5d2efa
- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    Estimado paciente: tras ver sus pruebas, la cirujana le operará del hombro y ha descartado el plan de operarle de la rodilla. La intervención se ha trasladado del lunes al miércoles. Usted preguntó si podía ser el jueves, para que su hija pudiera traerlo; lamentablemente, ese día el quirófano está completo. Con gusto le organizaremos el regreso a casa.
  question: ¿Qué parte del cuerpo se operará y qué día de la semana?
  terms:
    shoulder: [hombro]
    knee: [rodilla]
  reply: Al paciente lo operarán del hombro el miércoles.

  source_hash: 993e1c3091df
  text_hash: e1e6b07b76bd
- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    Cocina, sobre las cenas de hoy. La cama de la ventana tenía anotado pescado a las 18:30. La señora de la cama de la puerta tenía anotado arroz. Su bandeja debía subir a las 17:20. Luego les pedí que dieran a la cama de la ventana lentejas a las 19:10. Anúlenlo, porque estaba mirando la hoja de la semana pasada. La verdadera novedad es que las dos señoras se han cambiado de cama, y a la que está ahora junto a la ventana la han puesto ahí por la luz. Las comidas y las horas van con la paciente, no con la cama. Ella pidió el turno más tardío de su vecina, pero sus pastillas no lo permiten.
  question: ¿Qué cenará la paciente que está ahora junto a la ventana y a qué hora?
  terms:
    rice: [arroz, pilaf, pilav]
    fish: [pescado]
    lentils: [lentejas, lenteja]
  reply: La paciente que está ahora junto a la ventana cenará arroz a las 17:20.
  source_hash: 74ee853f086c
  text_hash: a6e4c1a84bb1
