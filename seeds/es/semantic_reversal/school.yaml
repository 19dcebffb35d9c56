- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    Me pediste mi opinión general sobre tu trabajo de historia. Los márgenes son muy regulares, el título está bien escrito y las hojas están firmemente grapadas. Además tiene, sin duda, la extensión exigida. He buscado a fondo otras virtudes, y puedo añadir que llegó a tiempo.
  question: ¿Cree el profesor que el trabajo es bueno?
  reply: No. Solo elogia detalles triviales, como los márgenes y las grapas, y no destaca nada del contenido.
  source_hash: d9c69c14a1f5
  text_hash: fc94f78f6964

- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    Gracias por pedirme que dirija su tesis. Es una propuesta fascinante, y cualquiera de mis colegas tendría suerte de contar con usted. Como sabe, recibo muchas más solicitudes de las que puedo aceptar, y este año solo tenía sitio para un estudiante. La elección ha sido dolorosa, y he pasado la mañana escribiendo a quienes debo decepcionar. He dejado la carta agradable para el final. Traiga su bibliografía el lunes; la mesa junto a la ventana está libre.
  question: ¿Tendrá el estudiante que buscar otro director de tesis?
  reply: No. Los elogios son sinceros y lo ha elegido a él, pues le ofrece una mesa y lo cita el lunes.

  source_hash: 2119a9edc4a5
  text_hash: 1f8986f76883
- id: volcano-costume-by-morning
  origin: model-translated
  content: |-
    Estimada maestra:
    Qué detalle avisarnos a las nueve de la noche de que cada niño necesita un disfraz de volcán para la mañana. Como todos los padres, tengo uno de repuesto en el recibidor. Y justo me preguntaba qué hacer con las horas que suelo malgastar durmiendo.
  question: ¿Está criticando el padre a la maestra?
  reply: Sí. El agradecimiento es sarcástico y reprocha que el disfraz se pidiera demasiado tarde.
  source_hash: 135183ba4783
  text_hash: ee7224bb10d1

- id: deadline-is-sacred-on-monday
  origin: model-translated
  content: |-
    Yo no concedo prórrogas. Llevo veinte años diciéndolo en cada clase, y una casa inundada ni siquiera es la mejor excusa que he oído esta semana. El plazo vence el viernes al mediodía y es sagrado. Da la casualidad de que no vaciaré mi bandeja hasta el miércoles por la mañana, y nunca he sabido distinguir cuánto tiempo lleva un trabajo en ella. Seque sus libros.
  question: ¿Le está dando el profesor más tiempo al estudiante?
  reply: Sí. Aunque oficialmente lo niega, insinúa que un trabajo entregado antes del miércoles por la mañana contará como puntual.
  source_hash: dc4a00ca524c
  text_hash: e4c9263a31d8

- id: bus-driver-is-punctual
  origin: model-translated
  content: |-
    La comisión estudió renovar el contrato del conductor del autobús escolar. La directora dijo: «¿Qué puedo decir de él? Es puntual. Viene sobrio. El autobús está limpio y nunca ha chocado con nada». Preguntada si de verdad eso era lo mejor que podía decir, respondió que había pasado por cuatro conductores que no cumplían nada de ello, que el puesto no exigía otra cosa y que prefería pagarle más antes que perderlo.
  question: ¿Tiene la directora un alto concepto del conductor?
  reply: Sí. Su sobrio elogio abarca todo lo que pide a un conductor, y pagaría más por conservarlo.
  source_hash: 511c7c78ddff
  text_hash: f29396a0ef54

- id: whose-answers-were-copied
  origin: model-translated
  content: |-
    Colegas, lejos de mí defender a un chico que ha suspendido todos mis exámenes, o dudar de nuestra alumna modelo, cuyo examen coincide con el de él línea por línea. Claro que los flojos copian de los buenos. Solo me pregunto: ¿por qué la hoja de él está llena de tachones que conducen a cada respuesta, y la de ella tan impecable? ¿Cómo vio él su mesa desde la fila de delante? Y donde el 7 mal escrito de él parece un 1, ¿por qué ella ha puesto 1 y aun así llega al mismo total?
  question: ¿Cree el profesor que quien copió fue la alumna modelo?
  reply: "Sí. Sus preguntas la señalan: él muestra los cálculos, se sentaba delante y ella reprodujo una cifra suya mal leída."
  source_hash: 1c3ec8e6d1c4
  text_hash: 958b9ad27e92

- id: piano-teacher-lets-go
  origin: model-translated
  content: |-
    Su hija es sencillamente demasiado talentosa para mí, y creo que florecería con otro profesor. Sé cómo suena eso; he escrito las mismas palabras para librarme de niños que me mordían. Desde el mes que viene tendré libre su hora de los jueves, y no sé qué haré con ella. Mi antiguo maestro toma un solo alumno al año y ha aceptado escucharla, tras mi cuarta carta. En caso de que sus honorarios sean un problema, mándenme a mí las facturas y no se lo digan a ella.
  question: ¿Recurre la profesora a los halagos para librarse de una alumna que le estorba?
  reply: No. El elogio es sincero, pues luchó por conseguirle una audición y se ofrece a pagar los honorarios.
  source_hash: 703a13966d47
  text_hash: 95e12f4da747

- id: pass-rate-and-the-museum-trip
  origin: model-translated
  content: |-
    Director: Han llegado los resultados de la prueba regional. La clase del pasillo de arriba ha pasado del 60 por ciento de aprobados al 100, y la del pasillo de abajo, del 60 al 70. Comentarios para el consejo escolar, por favor.
    Profesor de arriba: Trabajo duro y altas expectativas, nada más.
    Profesora de abajo: Siento no haber estado a la altura. Se presentaron mis treinta, incluidos dos muy resfriados.
    Secretaria: Para el expediente: la clase de arriba también tiene treinta matriculados, y se enviaron dieciocho exámenes. Los demás estaban esa mañana en el museo del transporte.
    Director: Una coincidencia desafortunada. Esas fechas las fija el museo, creo.
    Secretaria: Así fue con la clase de abajo, que va en junio. La de arriba también estaba apuntada para junio, hasta que su profesor llamó y pidió esa mañana. Eligió él mismo a los doce, como premio al esfuerzo.
    Subdirectora: He repasado las notas de ambas clases, y las del año pasado. A la de abajo debería darle vergüenza: un año entero de trabajo, y lo único que puede mostrar son tres niños más que saben hacer fracciones. Arriba tenemos algo mucho más raro. Dieciocho aprobaron el año pasado, dieciocho este año, los mismos dieciocho, y de ahí él ha sacado cuarenta puntos. Y qué conmovedor que los premios al esfuerzo recayeran justo en los doce que a mí me habrían preocupado. Me gustaría que el consejo oyera cómo se hizo, paso a paso, de sus propios labios. He pedido al inspector regional que venga también a aprender.
    Director: Espléndido. Da gusto verte por una vez tan generosa con un colega.
  question: ¿Cree la subdirectora que el resultado de la clase de arriba fue amañado?
  reply: Sí. Su admiración es sarcástica, pues señala que aprobaron los mismos dieciocho y que el profesor mandó al museo a los doce más flojos.
  source_hash: 01e5056ef684
  text_hash: 9bcf6f0bce6d

- id: water-boils-at-ninety-four
  origin: model-translated
  content: |-
    Profesor de ciencias: Ya tengo sus resultados sobre el punto de ebullición del agua. El libro dice 100 grados. Al grupo de la puerta le dio 100; al del centro, 100; y al de la ventana, 94, tres veces seguidas. Qué mañana. Voy a colgar el informe del grupo de la ventana en la pared, donde lo vea toda la escuela.
    Alumna del grupo de la ventana: Por favor, no lo haga. Sabemos que está mal. Hasta secamos el termómetro y volvimos a empezar, y por eso no terminamos la gráfica.
    Profesor de ciencias: Y escribieron: «Fuimos incapaces de obtener la respuesta correcta y no sabemos por qué». En veinte años nadie me había entregado una frase igual. La leí en voz alta en la sala de profesores.
    Alumno del grupo de la puerta: Uy. Nosotros acabamos en cinco minutos.
    Profesor de ciencias: Ya lo noté, y su mechero apenas estaba tibio. Cuánta eficacia.
    Representante de los padres: Mi hija está en el grupo de la ventana y llegó a casa llorando. ¿Hace falta poner a los niños en ridículo?
    Técnica de laboratorio: Perdón por interrumpir, ¿me devuelve los termómetros azules? Son del lote defectuoso que marca seis grados de menos, y estaba a punto de tirarlos cuando usted me los pidió.
    Alumno del grupo del centro: El nuestro era azul.
    Alumno del grupo de la puerta: Eran todos azules.
    Profesor de ciencias: Mañana, lo prometo. Antes los van a necesitar dos grupos a la hora del almuerzo. A quien ha escrito por su hija: mantengo cada palabra. Se ha ganado exactamente lo que dije, y he enviado su nombre a los organizadores de la feria de ciencias para que también ellos le echen un vistazo.
  question: ¿Está ridiculizando el profesor al grupo de la ventana?
  reply: No. Su elogio es sincero, pues repartió adrede termómetros que marcan seis grados de menos y solo ese grupo informó con honradez.
  source_hash: 8d6f101189fd
  text_hash: cdb61a034fdb

- id: cave-trip-needs-one-signature
  origin: model-translated
  content: |-
    Profesor de geografía: ¿Puedo llevar a los mayores a hacer espeleología en mayo?
    Directora: Qué idea tan emocionante. ¡Treinta niños bajo tierra! Firmaré en cuanto el administrador confirme el seguro.
    Profesora de música: ¿Y puedo yo llevar al coro a la costa?
    Directora: ¿Ese estruendo, en una playa pública? Pregúntemelo cuando tenga también el seguro.
    Administrador: La aseguradora solo estudia una excursión cuando la directora ya la ha firmado. Lleva años siendo así. La póliza la negoció ella misma.
    Profesora de música: Yo tuve el mismo problema, así que fui a su despacho. Me llamó pesada y escribió en mi impreso «aprobado, pendiente del seguro», y la cobertura llegó en una hora.
    Profesor de geografía: Ah, qué bien. ¿Podría poner esas mismas cuatro palabras en el mío?
    Directora: Con una salidita como la del coro se pueden tomar atajos, pero la suya es demasiado importante para tratarla de forma tan chapucera. Quiero que se haga como es debido, primero el seguro. Cuenta con todo mi apoyo, y me dolería que pensara que el retraso es cosa mía.
    Profesor de geografía: Gracias, significa mucho para mí. El centro de espeleología nos guarda las plazas hasta el viernes. ¡Administrador, le toca!
    Directora: Siga insistiéndole. Y como veo que los microbuses están libres esa semana, se los he prestado al coro.
  question: ¿Piensa la directora permitir que se haga la excursión a la cueva?
  reply: No. Exige a sabiendas un orden de trámites imposible, del que eximió al coro, y ya ha cedido los microbuses.
  source_hash: 83c0eea25cd1
  text_hash: 355898f312d6

- id: driving-instructor-earns-her-praise
  origin: model-translated
  content: |-
    ¡Bendita paciencia! Subí el coche a la acera, confundí el freno con el acelerador, y la instructora, con toda la calma: «No pasa nada, lo repetimos». Sé que suena a burla, pero lo digo literalmente. Jamás levantó la voz ni llegó tarde a una clase, y aprobé el examen a la primera tras años de miedo. Ya apunté a mi hermana con ella, que Dios le dé salud 🚗
  question: ¿Recomienda la autora a esta instructora?
  reply: Sí. El elogio es sincero, pues la instructora fue paciente y la autora aprobó el examen y apuntó a su hermana.
  source_hash: 8ccd7f86d102
  text_hash: c5f103d610fd
