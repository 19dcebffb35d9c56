- id: stitches-come-out-later
  origin: model-translated
  content: |-
    Hola, le llamamos de la clínica por sus puntos. Estaba previsto quitárselos el martes, pero la doctora quiere que el corte cicatrice un poco más, así que le hemos pasado la cita al viernes. Mantenga seco el vendaje y recuerde que el miércoles no atendemos el teléfono.
  question: ¿Qué día se quitarán los puntos?
  source_hash: 5f7203cd5886
  text_hash: 0728f9f5a7da

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    Le escribimos de la clínica dental. Tiene cita con la higienista el sábado a las 9:15 y el empaste el martes a las 16:20. El dentista debe asistir a un curso, así que el empaste pasa al miércoles a las 13:40. Intentamos ponerle la limpieza justo después, a las 14:25, para ahorrarle un viaje, pero la higienista tiene ese día completo.
  question: ¿Qué día de la semana y a qué hora es la cita con la higienista?
  source_hash: efac9d815a67
  text_hash: 0933b8b99ffb

- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    Le llamamos de planta por su anticoagulante. Le habíamos dicho que tomara la última pastilla el lunes, para dejar tres días completos sin tomarla antes de la operación del viernes. Han cambiado dos cosas. La operación se adelanta al miércoles, y la anestesista dice que, con sus resultados renales, bastan dos días completos sin pastilla. Puede que haya recibido un mensaje que habla de cuatro días, pero esa es la pauta de un medicamento que ya no toma. El día de la operación tampoco la toma, claro. El análisis de sangre sigue siendo el martes.
  question: ¿Qué día de la semana debe tomar el paciente la última pastilla antes de la operación?
  source_hash: 7a06320b4334
  text_hash: b583c5bcd115

- id: flu-jabs-across-the-road
  origin: model-translated
  content: |-
    Este invierno la vacuna de la gripe se pone en la farmacia. Las cartas que enviamos indican la biblioteca, pero allí se ha averiado la calefacción y no queremos que nadie espere pasando frío. Se puede aparcar detrás del museo, y la panadería tiene el detalle de regalar un panecillo a todos los vacunados.
  question: ¿Dónde se pone la vacuna de la gripe?
  terms:
    pharmacy: [farmacia, botica, droguería]
    library: [biblioteca]
    museum: [museo]
    bakery: [panadería, tahona, panificadora]
  source_hash: 648898c1f98c
  text_hash: ac4255b4a5fe

- id: cataract-date-third-time-lucky
  origin: model-translated
  content: |-
    Estimado paciente: lamentamos escribirle una vez más por su operación de la vista. Se fijó primero para el 16 de septiembre, pasó al 28 de septiembre al enfermar la cirujana y luego al 21 de octubre al cerrarse el quirófano por obras. Usted nos dijo que aceptaría cualquier hueco que quedara libre, y ha surgido uno. Preséntese en el hospital de día, en ayunas, el 7 de octubre.
  question: ¿En qué fecha será la operación de la vista?
  source_hash: ccc3af89d138
  text_hash: 4b51a6cd7c38

- id: pool-class-for-bad-backs
  origin: model-translated
  content: |-
    Un centro excelente con una web desastrosa. Anuncia dos clases de espalda: la de colchoneta el lunes y la de piscina el viernes. En realidad, la de colchoneta pasó al jueves hace siglos. Cuando la de piscina se quedó sin socorrista, iba a pasar al sábado, pero eso nunca ocurrió. Llevo desde el verano flotando con ellos todas las semanas, siempre el miércoles, y ya puedo atarme los zapatos otra vez.
  question: ¿Qué día de la semana es la clase de espalda en la piscina?
  source_hash: 94b578f5eb06
  text_hash: 314d512e5fb7

- id: physio-sessions-left-on-the-card
  origin: model-translated
  content: |-
    Su aseguradora autorizó primero 12 sesiones de fisioterapia y luego elevó el total a 18. En nuestro registro constaban 10 como usadas. Usted objetó que eso incluía las dos que canceló. Le hemos devuelto la que canceló a tiempo, pero la otra se sigue cobrando. Al revisarlo, vimos también que sus dos sesiones de piscina se habían cargado a su esposa, a quien aun así le quedan 15, y las hemos pasado a su cuenta, donde computan como cualquier otra. La petición de 6 más que hizo su médica fue denegada. La valoración inicial, por la que preguntó, nunca se contó ni se contará.
  question: ¿Cuántas sesiones le quedan al paciente?
  source_hash: 59b6ae6c7ee1
  text_hash: c3108c27f824

- id: mothers-scan-changes-hands
  origin: model-translated
  content: |-
    Recepcionista: Estas son las citas de sus padres para la próxima semana. Su madre tiene la resonancia de cadera el lunes a las 9:20 y la prueba de audición el miércoles a las 11:10. Su padre tiene la resonancia de cadera el jueves a las 14:30 y la prueba de audición el viernes a las 10:40.
    Hija: Mamá no puede madrugar tanto. ¿Podrían intercambiar las resonancias?
    Recepcionista: Hecho, cada uno tiene ahora la hora del otro.
    Audióloga: A finales de semana no estoy, así que la prueba que tenía entonces pasa al martes a las 15:50.
    Hijo: A papá lo llevo yo, y no puedo salir del trabajo para esa resonancia. Devuélvanle la que tenía, por favor.
    Recepcionista: Eso dejaría a su madre sin la suya, así que no lo he hecho. Pero las dos pruebas se hacen en la misma unidad de consultas, de modo que puedo invertir las dos citas de un mismo paciente, si le sirve.
    Hijo: Entonces hágalo con las de papá. A la prueba de audición puede llevarlo mi vecino, pero en la resonancia quiero estar yo.
    Recepcionista: Hecho.
    Técnico de radiología: El cirujano necesita ver las imágenes de la esposa antes que las del marido. Si ahora la resonancia de ella es la más tardía, intercambien las dos. Si no, déjenlas como están.
    Recepcionista: Lo he comprobado y he seguido esa indicación.
    Hijo: De acuerdo, para eso puedo buscar quien me cubra en el trabajo.
    Hija: ¿Podría pasar la prueba de audición de mamá al viernes a las 12:15, para que descanse más?
    Recepcionista: La audióloga no está ese día, así que sigue siendo el miércoles a las 11:10.
  question: ¿Qué día y a qué hora es la resonancia de cadera de la madre?
  source_hash: 685c507712ff
  text_hash: 9a576ae30bb6

- id: eye-drops-count-starts-again
  origin: model-translated
  content: |-
    Enfermera: Tras la operación de su padre el 3 de diciembre, debe ponerse el colirio antibiótico siete días y el de corticoide catorce. En ambos, el primer día es el siguiente a la operación.
    Hijo: Al llegar a casa solo estaba el antibiótico en la bolsa. El otro frasco llegó el 6 de diciembre, y lo empezó esa mañana.
    Enfermera: Entonces cuenten ese frasco desde el día en que lo empezó.
    Hijo: El 9 de diciembre se fue a casa de mi hermana y se dejó aquí los dos frascos. No se puso nada ni ese día ni el siguiente, pero desde entonces ha seguido.
    Farmacéutico: Con el antibiótico, cualquier interrupción obliga a empezar de nuevo todo el tratamiento. Con el corticoide, basta añadir al final los días perdidos.
    Hija: En realidad fui a buscar los frascos a la mañana siguiente de su llegada, así que solo perdió el día en que llegó. Se me olvidó decírselo a mi hermano.
    Cirujana: La presión de ese ojo está algo alta. Acorten tres días el corticoide.
    Cirujana: Disculpen, esa medición era de otro paciente, así que ignoren mi mensaje. El ojo de su padre está en realidad algo inflamado, y quiero un día más de corticoide.
    Hijo: Tiene la revisión el 18 de diciembre. ¿Puede dejarlo todo entonces?
    Enfermera: Completen bien cada tratamiento, por favor. Las gotas hidratantes siguen hasta el 30 de diciembre.
  question: ¿En qué fecha se pondrá el padre el colirio de corticoide por última vez?
  source_hash: 21653213d66b
  text_hash: 5b0779651914

- id: which-joint-comes-first
  origin: model-translated
  content: |-
    Especialista: Trataremos los problemas de uno en uno, en este orden: rodilla, hombro, cuello, muñeca. Cada uno tendrá su bloque de sesiones, y aún no ha empezado ninguno.
    Paciente: ¿Podría ir en segundo lugar el que me impide teclear? Necesito volver al trabajo.
    Especialista: Se refiere a la mano derecha. Sí, suban ese al segundo puesto y dejen los demás en su orden.
    Fisioterapeuta: La piscina cierra un mes, y todos los ejercicios de pierna se hacen en el agua. Propongo mandar ese bloque al final.
    Especialista: De acuerdo.
    Médico de familia: Sus dolores de cabeza vienen de la parte alta de la columna. Yo pondría eso por delante de todo.
    Especialista: De acuerdo, siempre que la resonancia muestre un nervio pinzado. Si no, ese bloque se queda donde estaba.
    Radiología: La resonancia muestra un nervio pinzado.
    Recepcionista: He reservado el primer bloque en consecuencia.
    Radiología: Debemos corregir el informe. El nervio está pinzado en la imagen de hace tres años, que estaba archivada encima. La nueva es completamente normal.
    Fisioterapeuta: La piscina reabrirá antes de lo previsto, así que podríamos volver al primer plan.
    Especialista: Guíense por el informe corregido y deshagan lo que se basó en el erróneo. Mis demás decisiones se mantienen, con piscina o sin ella.
    Paciente: Mi marido empieza con ustedes por el hombro, así que no nos confundan. He rescatado mi vieja férula de la muñeca y la venda de la rodilla, por si acaso.
  question: ¿Qué parte del cuerpo de la paciente se tratará primero?
  terms:
    knee: [rodilla]
    shoulder: [hombro]
    neck: [cuello, cervicales]
    wrist: [muñeca]
  source_hash: 60e6a31618b6
  text_hash: f1656de9558a

- id: blood-test-after-the-strike
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: health
  text_type: notice
  origin: model-written
  content: |-
    CENTRO DE SALUD INFORMA: su cita para el análisis de sangre del 8 de octubre queda anulada por la huelga del laboratorio. Le hemos asignado una nueva cita el 22 de octubre en el mismo centro. Acuda en ayunas y traiga su tarjeta sanitaria. Si le es imposible asistir, avísenos antes del 15 de octubre para ofrecer el hueco a otro paciente.
  question: ¿En qué fecha será el análisis de sangre?
  answer: [date: 10-22]
  wrong: [date: 10-08, date: 10-15]
