- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    El secretario recordó que el plazo para solicitar permisos de puestos en el mercado vencía inicialmente el 6 de marzo. Como los formularios se imprimieron tarde, la comisión lo amplió hasta el 19 de marzo en su última sesión. La representante de los comerciantes propuso una nueva prórroga hasta el 9 de abril, y varios vocales la defendieron con entusiasmo. La moción no alcanzó la mayoría. Los permisos se entregarán a partir del 23 de abril.
  question: ¿Cuál es la fecha límite para solicitar un permiso de puesto?
  source_hash: b22173e5fdfe
  text_hash: 0a3e12d0fdfa

- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    La ventanilla de pasaportes atiende al público de lunes a viernes. Durante años ha cerrado más tarde los martes, pero ahora esa tarde se necesita para la formación del personal. Con efecto inmediato, quienes no puedan venir en horario laboral nos encontrarán abiertos hasta tarde los jueves.
  question: ¿Qué día de la semana cierra ahora más tarde la ventanilla de pasaportes?
  source_hash: ee1bfad7c155
  text_hash: 26257e78425c

- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Nuestra resolución sobre su multa de aparcamiento tiene fecha de 3 de noviembre y se envió el 5 de noviembre. El recurso debe llegarnos como máximo diez días después de que usted reciba la resolución completa. Firmó la recepción del sobre el 8 de noviembre, pero reclamó con razón que faltaba una página. Se la enviamos el 11 de noviembre y usted firmó su recepción dos días después. La copia íntegra que recogió el 17 de noviembre era un duplicado y no abre un nuevo plazo. Tampoco podemos conceder la prórroga hasta el 30 de noviembre que solicitó. Los fines de semana y festivos cuentan como cualquier otro día.
  question: ¿Cuál es la última fecha en que el recurso puede llegar a la oficina dentro de plazo?
  source_hash: 2585afe63c34
  text_hash: 6caf0a263e6b

- id: residence-form-three-guesses
  origin: model-translated
  content: |-
    Le llamo de la oficina del padrón. En el mostrador le di el formulario R12 y luego le dejé un mensaje diciendo que tenía que ser el R21. Me temo que me equivoqué las dos veces. Ese segundo es para quienes llegan del extranjero, y usted solo ha cambiado de barrio, así que rellene el R27. El L5 nos lo envía su casero, y no haga caso de la nota del dorso sobre el T30.
  question: ¿Qué formulario debe rellenar el vecino?
  source_hash: 8988f0ffbc93
  text_hash: 0b3801c9d891

- id: ballot-box-on-the-move
  origin: model-translated
  content: |-
    Los electores del distrito de la ribera verán impresa la biblioteca en su tarjeta censal. Tras inundarse esta, la mesa se trasladó al estadio, que resultó no tener acceso para sillas de ruedas. Luego el museo ofreció su vestíbulo, y así se anunció en el periódico local, pero se ha retirado por consejo de su aseguradora. La autoridad electoral ha contratado ahora el vestíbulo del teatro. No se emitirán tarjetas nuevas.
  question: ¿En qué edificio votarán los electores del distrito de la ribera?
  terms:
    library: [biblioteca]
    stadium: [estadio]
    museum: [museo]
    theatre: [teatro]
  source_hash: ff7aa6a0a965
  text_hash: 97689c34d5a2

- id: glass-collection-slips-twice
  origin: model-translated
  content: |-
    La basura doméstica se recoge normalmente el lunes en la parte alta y el miércoles en la parte baja, y el vidrio dos días después del día habitual de cada zona. El festivo de la próxima semana cae en martes. Toda recogida prevista ese día o después se retrasa un día, y las anteriores no cambian. Nuestro folleto decía que esa semana no se recogería el vidrio, pero ahora eso solo vale para la parte alta. Se recuerda a los vecinos del barrio del molino que sus calles pasaron en primavera de la parte alta a la baja. El domingo no hay servicio.
  question: ¿Qué día de la semana se recogerá el vidrio en el barrio del molino la próxima semana?
  source_hash: c726d66c7a3f
  text_hash: 60460f7a0813

- id: bus-shelter-rescinded-twice
  origin: model-translated
  content: |-
    El primer acuerdo del pleno fue construir de madera la nueva marquesina de la plaza. Un segundo acuerdo la sustituyó por acero, y un tercero por mármol. Esta noche el interventor ha informado de que el tercero se aprobó sin cuórum y es nulo. Se rechazó una moción para adoptarlo de nuevo. Después se aprobó otra para revocar el segundo, y la presidenta confirmó que revocar un acuerdo restablece aquel al que sustituyó. La propuesta tardía del arquitecto de usar vidrio se agradeció y no se sometió a votación.
  question: ¿De qué material se construirá la marquesina?
  terms:
    wood: [madera]
    steel: [acero, metal]
    marble: [mármol]
    glass: [vidrio, cristal]
  source_hash: 817977525fd2
  text_hash: 403706c322c0

- id: marriage-registers-follow-the-maps
  origin: model-translated
  content: |-
    Secretario general: Durante las obras, los registros de nacimientos van a la biblioteca, los de matrimonios al museo y los planos catastrales a la escuela.
    Archivera: Los planos necesitan mesas más anchas. He intercambiado su destino con el de los registros de nacimientos.
    Secretario general: Aprobado. Ahora, una regla para los registros de matrimonios. Si la humedad de la sala que tienen reservada supera sesenta, van adonde vayan finalmente los planos. Si supera setenta, van en cambio al juzgado. Solo cuentan las cifras definitivas del perito.
    Perito: Museo, setenta y cuatro. Biblioteca, cincuenta y dos. Escuela, cincuenta y cinco.
    Ordenanza: Entonces etiquetaré las cajas de matrimonios para el juzgado.
    Bibliotecaria: Ya no podemos acoger nada, porque necesitamos la sala de lectura para exámenes. El teatro se ha ofrecido a recibir lo que nos correspondía.
    Secretario general: Oferta aceptada.
    Perito: Una corrección. Mi medidor marcaba ocho puntos de más, así que réstenlos de todas las cifras.
    Ayudante del perito: Creo que el medidor averiado era el mío, y usted no lo usó en esa visita.
    Perito: Sí usé el suyo, porque el mío no tenía batería. Pero ya lo he probado, y el error es de cinco puntos y no de ocho. Es definitivo.
    Archivera: Para completar la información, las solicitudes de matrimonio, que son papeles sueltos y no forman parte de los registros, irán al juzgado. Los registros de nacimientos ya han llegado a la escuela.
  question: ¿Dónde se guardarán los registros de matrimonios durante las obras?
  terms:
    theatre: [teatro]
    library: [biblioteca]
    museum: [museo]
    school: [escuela, colegio, centro escolar]
    courthouse: [juzgado, tribunal, palacio de justicia, corte]
  source_hash: 704e551f4b15
  text_hash: 94ba7fa7ae47

- id: planning-clock-stops-and-starts
  origin: model-translated
  content: |-
    Técnica de urbanismo: Registramos su solicitud del porche el 4 de enero y la de la valla el 7 de enero. Cada una debe resolverse en los veinte días siguientes a su registro, o sea, la del porche a más tardar el 24 de enero. Si pedimos un documento que falta, el plazo se amplía en los días que median entre la petición y su llegada.
    Técnica de urbanismo: Hoy es 8 de enero y debo pedirle un plano de desagües del porche.
    Arquitecto: Enviado el 10 de enero.
    Auxiliar de registro: Ese archivo no se abría. El 13 de enero llegó uno legible, y eso es lo que cuenta como llegada.
    Solicitante: Lo dañó su propio servidor. El primero estaba bien cuando lo enviamos.
    Jefe del departamento: Lo hemos comprobado y el solicitante tiene razón. Consideren que el primero llegó el día en que se envió.
    Técnica de urbanismo: El 15 de enero pedí el consentimiento del vecino para la valla, y el 16 de enero una foto de la puerta principal, para el porche. Ambos llegaron juntos el 20 de enero.
    Arquitecto: La foto iba en nuestro expediente original, así que nunca faltó.
    Jefe del departamento: Pedir algo que ya tenemos no detendría el plazo. Sin embargo, la imagen del expediente muestra la puerta trasera.
    Técnica de urbanismo: ¿Puedo disponer también de la semana adicional opcional para casos complejos?
    Jefe del departamento: ¿Para un porche? De ninguna manera.
  question: ¿Cuál es ahora la fecha límite para resolver la solicitud del porche?
  source_hash: f6cf8b385bbe
  text_hash: e1013191b3e1

- id: citizenship-interview-after-fingerprints
  origin: model-translated
  content: |-
    Encargada de citas: Los huecos libres para su entrevista de nacionalidad son el martes a las 9:10, el miércoles a las 14:20, el jueves a las 10:50 y el viernes a las 11:30, todos la próxima semana. De momento le he puesto en el primero. Las huellas son una visita aparte, el jueves a las 16:00.
    Solicitante: Gracias. Si es posible, escríbanme en polaco, porque mi hija tiene que leerme estos mensajes. Necesitaré intérprete, y no puedo salir de la fábrica por la mañana, salvo en mi día libre.
    Servicio de interpretación: Tenemos a alguien para ese idioma todos los días menos el miércoles.
    Empresa: Su día libre la próxima semana es el viernes.
    Encargada de citas: Entonces le he pasado al único de esos huecos que sirve.
    Empresa: Perdón, estaba mirando los turnos de esta semana. La próxima libra el jueves.
    Encargada de citas: Cambiado otra vez, con el mismo criterio.
    Instructor del expediente: La entrevista tiene que ser después de las huellas, porque necesito tener delante el resultado. El resultado solo tarda una hora.
    Encargada de citas: En huellas no hay nada antes esa semana. Para la entrevista, la semana siguiente hay hueco el lunes a las 8:45, el miércoles a las 13:30 y el viernes a las 15:10.
    Empresa: Esa semana solo libra el sábado.
    Encargada de citas: Entonces he reservado el último de esos.
    Solicitante: Dice mi hija que ha aparecido una cancelación en su web, en esa misma semana siguiente. La tomaría si es antes y todo lo demás está en orden.
    Encargada de citas: Hay dos, y le he dado la que cumple todas las condiciones anteriores. Una es el martes a las 10:05, y la otra el lunes a las 15:40.
  question: ¿Qué día de la semana y a qué hora es la entrevista del solicitante?
  source_hash: ef90a751baa5
  text_hash: 34221543cdb8

- id: driving-ban-rotates-by-a-day
  origin: model-translated
  content: |-
    [Aviso de tráfico] Estimado propietario: por la última cifra de su matrícula, su coche tiene actualmente restringida la circulación cada martes. A partir del mes que viene las cifras rotan y la restricción de cada grupo se retrasa un día, y quienes la tenían el viernes pasan al lunes. Un mensaje anterior decía por error «se adelanta un día», así que guíese por este. Los eléctricos no tienen restricción, pero el suyo figura como de gasolina; planifique sus desplazamientos.
  question: A partir del mes que viene, ¿qué día de la semana tendrá restringida la circulación este coche?
  source_hash: f8c443a1df62
  text_hash: bc77c7ef7b0e
