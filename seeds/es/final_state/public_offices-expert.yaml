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
