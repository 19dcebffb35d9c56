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

- id: donors-rest-with-grapes
  origin: model-translated
  content: |-
    Gracias por donar sangre. Después, descanse en la sala E7, ya que la E3, que figura en su tarjeta, se está desinfectando. Le llevaremos un cuenco de uvas. Sabemos que el cartel prometía galletas, pero la caja se quedó fuera bajo la lluvia.
  question: ¿En qué sala deben descansar los donantes y qué se les dará de comer?
  terms:
    grapes: [uvas, uva]
    biscuits: [galletas, galleta, bizcocho]
  reply: Los donantes deben descansar en la sala E7, donde se les darán uvas.
  source_hash: 26ef360e3c82
  text_hash: f51df1db887e

- id: cough-medicine-by-the-spoon
  origin: model-translated
  content: |-
    Le llamo de la farmacia por lo de su niño. La doctora le había recetado pastillas, pero como no puede tragarlas las ha cambiado por un jarabe. Mi compañero le dijo gotas, pero es que entendió mal la letra. El tratamiento iba a durar 7 días y lo ha alargado a 14. No, perdone, 14 es el número de nuestro estante; lo ha alargado a 9 días.
  question: ¿En qué forma tomará el niño su medicina y durante cuántos días?
  terms:
    syrup: [jarabe, sirope]
    tablets: [pastillas, pastilla, comprimido, tableta, píldora]
    drops: [gotas]
  reply: El niño tomará un jarabe durante 9 días.
  source_hash: 6a4eb74cf9f5
  text_hash: 9be6204b3c43

- id: clinic-letters-arrive-out-of-order
  origin: model-translated
  content: |-
    Mamá, ya he aclarado lo de las cartas de la clínica. La que llegó hoy te cita para revisarte los oídos el 19 de mayo. La que llegó la semana pasada es para los ojos. Indica el 27 de mayo y anula todo lo anterior. La cita original era para el corazón el 6 de mayo. Antes de que corrijas el calendario: el sobre de hoy fue a parar a otra calle y volvió; se escribió dos semanas antes que el otro. La recepcionista dice que solo hay una cita y que siempre vale la carta escrita en último lugar.
  question: ¿Qué parte del cuerpo se revisará y en qué fecha?
  terms:
    eyes: [ojos, ojo, vista, visión, ocular, oftalmológica]
    ears: [oídos, oído, oreja, audición]
    heart: [corazón, cardíaca]
  reply: A la madre le revisarán los ojos el 27 de mayo.
  source_hash: 49b7e52138db
  text_hash: 07a160c35d3d

- id: midwife-counts-from-the-discharge
  origin: model-translated
  content: |-
    Soy la matrona. Siempre visito al bebé tres días después del alta, así que la tenía apuntada para el miércoles. Luego en planta me dijeron que se quedaría dos días más, y le dije el viernes. Ahora me entero de que le dieron el alta un día antes de lo que me habían dicho en planta, así que vale la regla de siempre. Iba a llevarle una cuna, hasta que su hermana consiguió una, y entonces un cochecito. Su marido dice que lo que ella consiguió en realidad es un cochecito y que aún les falta lo otro, así que llevaré eso. No tengo báscula que prestar, lo siento.
  question: ¿Qué llevará la matrona y qué día de la semana irá?
  terms:
    cot: [cuna, moisés, camita]
    pram: [cochecito, carrito, carriola, coche de bebé]
  reply: La matrona llevará una cuna el jueves.
  source_hash: 274127d56b7e
  text_hash: cb57f4cca790

- id: volunteers-trade-posts-and-days
  origin: model-translated
  content: |-
    Coordinadora: Estos son los turnos de la residencia para la semana que viene. El estudiante tiene el jardín, el lunes. El cartero jubilado tiene la lavandería, y su día es el sábado. La cantante tiene la cocina. Ella viene el miércoles.
    Estudiante: Tengo un examen ese día. ¿Alguien me cambia el día, conservando cada uno su tarea?
    Cartero: Yo.
    Coordinadora: Hecho.
    Cantante: El vapor de la sopa me destroza la voz. ¿Podría cambiar de tarea con el estudiante, conservando cada uno el día que tiene ahora?
    Estudiante: Por mí, bien.
    Coordinadora: Hecho también.
    Enfermera: Quien manipule alimentos necesita el certificado de higiene. De los tres, solo lo tienen la cantante y el cartero.
    Coordinadora: Entonces el estudiante y el cartero se intercambian el turno completo, tarea y día.
    Estudiante: Así vuelvo a caer en el día del examen.
    Cantante: Quédate con mi día y yo me quedo con ese. Pero mi aire libre no lo suelto.
    Coordinadora: Aprobado.
    Cartero: Acabo de ver que mi certificado caducó la primavera pasada. ¿Deshacemos mi último cambio?
    Enfermera: Ese es el antiguo. Lo renovó en otoño, y tengo aquí la copia.
    Estudiante: Ahora me han anulado el examen, así que podría volver a lo que tenía al principio de todo.
    Cantante: Ya he movido mi ensayo para que encaje. Preferiría que no, salvo que a la enfermera le haga falta.
    Enfermera: A mí me da igual.
    Coordinadora: Pues lo imprimo tal como está.
  question: ¿Dónde trabajará el estudiante y qué día de la semana?
  terms:
    laundry: [lavandería, lavadero]
    garden: [jardín]
    kitchen: [cocina]
  reply: El estudiante trabajará en la lavandería el miércoles.
  source_hash: f45ffb27b800
  text_hash: 67e5e8f73214

- id: hundredth-birthday-dessert
  origin: model-translated
  content: |-
    Reunión del personal de la residencia, sobre las dos celebraciones de la semana próxima.
    La directora recordó el plan. La antigua jueza, que cumple cien años, iba a tener un pastel de chocolate, servido a las 15:00. El antiguo marinero, que cumple noventa al día siguiente, iba a tener tortitas a las 11:00.
    La enfermera informó de que las nuevas pastillas de la jueza son incompatibles con el cacao. Se le habían pedido otros deseos y había nombrado, por orden de preferencia, helado, tarta de nueces, melón y natillas. Se acordó darle lo primero de su lista que resulte a la vez seguro y posible de conseguir.
    El cocinero dijo que el congelador está averiado y que la pieza tardará un mes. La animadora se ofreció a ir corriendo a la tienda justo antes de servir. La directora aceptó, siempre que la tienda vendiera un envase precintado, como exige la inspección. La animadora telefoneó desde la sala y supo que solo venden por bolas.
    La enfermera dijo que los frutos secos estaban prohibidos. Al consultar el expediente, vio que la alergia es del marinero. Añadió, no obstante, que la jueza no puede con ninguna masa horneada hasta que llegue su nueva dentadura, que será después del cumpleaños.
    El cocinero dudó de que fuera temporada de la tercera opción y recomendó la cuarta. El jardinero dijo que tiene cinco maduros en el invernadero y que sería un honor. El cocinero siguió viendo más festiva la cuarta, y así se hizo constar.
    En cuanto a la hora, el alcalde había pedido las 16:15, y la directora lo había anotado a lápiz. La enfermera objetó que la jueza debe terminar de comer una hora entera antes de su inyección de las 17:00, y que tarda veinticinco minutos en tomar un postre. Se acordó servir en el último momento que lo permita y pedir al alcalde que se dé prisa.
    La animadora preguntó si la inyección podía retrasarse media hora. La enfermera dijo que solo el médico podía autorizarlo. El médico, localizado durante la reunión, no tuvo inconveniente en mover cuanto se quisiera la inyección del marinero, pero no la de la jueza.
    La celebración del marinero no cambia. Ha pedido ron, y el asunto quedó aplazado.
  question: ¿Qué postre se servirá a la jueza y a qué hora?
  terms:
    melon: [melón]
    chocolate_cake: [pastel de chocolate, chocolate]
    ice_cream: [helado]
    walnut_tart: [tarta de nueces, tarta]
    custard: [natillas, flan]
  reply: A la jueza se le servirá melón a las 15:35.
  source_hash: fd61830b1b17
  text_hash: 1e9ca657bf18

- id: stitches-set-the-fitting
  origin: model-translated
  content: |-
    Cirujana: Al carpintero se le quitan los puntos el 4 de diciembre. Diez días después, el 14 de diciembre, pónganle una escayola. Al techador, que tuvo la misma operación, una férula.
    Terapeuta: El techador tiene la piel demasiado irritada para algo rígido, así que propongo un vendaje para él.
    Cirujana: De acuerdo. Y den al carpintero lo que el techador ya no necesita, para que pueda lavarse.
    Administrativo: Los puntos del carpintero se han aplazado dos días, así que tengo su colocación el 16 de diciembre.
    Enfermera: Por cierto, el de la piel irritada es él. Las fotografías estaban en las carpetas cambiadas.
    Cirujana: Entonces intercambien lo último que indiqué para los dos. Además, la mano irritada debe esperar doce días desde que se quiten los puntos, no diez.
    Administrativo: Perdón, los puntos aplazados eran los del techador. Voy a restablecer los del carpintero.
    Enfermera: No, por favor. Lo tenía bien: yo misma atendí la llamada, y no paró de hablar de su carpintería.
    Administrativo: Lo dejo así, entonces.
  question: ¿Qué le pondrán al carpintero y en qué fecha?
  terms:
    bandage: [vendaje, venda, apósito]
    plaster_cast: [escayola, yeso]
    splint: [férula, tablilla]
  reply: Al carpintero le pondrán un vendaje el 18 de diciembre.
  source_hash: d9d8b07e1cfb
  text_hash: 8fe771ca6b8f
