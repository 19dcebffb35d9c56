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
