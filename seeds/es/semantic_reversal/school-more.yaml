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
