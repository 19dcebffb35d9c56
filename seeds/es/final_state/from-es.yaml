- id: parcel-gets-a-second-attempt
  core: false
  difficulty: medium
  phenomenon: refused_change
  setting: delivery
  text_type: notice
  origin: model-written
  content: |-
    📦 Actualización de tu pedido
    El lunes no pudimos entregarlo porque el domicilio estaba vacío. Hemos programado un nuevo intento para el jueves por la misma ruta. En la web solicitaste cambiarlo al sábado, pero tu tarifa solo incluye días laborables, así que la solicitud queda anulada. Este mensaje es automático.
  question: ¿Qué día será el nuevo intento de entrega?
  answer: [weekday: thu]
  wrong: [weekday: mon, weekday: sat]
- id: card-bill-notice-sent-in-error
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: banking
  text_type: notice
  origin: model-written
  content: |-
    Estimado cliente: el recibo de su tarjeta, previsto para el 5 de marzo, se cargará el 12 de marzo por una incidencia técnica. Ayer le enviamos un aviso que corregía esa fecha y la fijaba en el 19 de marzo. Le rogamos que lo ignore, pues iba dirigido a los titulares de préstamos y le llegó por error. Disculpe las molestias.
  question: ¿En qué fecha se cargará el recibo de la tarjeta?
  answer: [date: 03-12]
  wrong: [date: 03-05, date: 03-19]
- id: unread-icon-changes-back
  core: false
  difficulty: medium
  phenomenon: revert
  setting: software
  text_type: release_notes
  origin: model-written
  content: |-
    Novedades de esta versión
    - El icono de mensajes pendientes era verde desde el lanzamiento, y en la versión anterior lo pasamos a morado.
    - Muchos nos dijisteis que así costaba verlo, de modo que deshacemos ese cambio.
    - El gris que salía en las capturas filtradas era solo una prueba interna.
    - Corregido un cierre inesperado al adjuntar fotos.
  question: ¿De qué color es ahora el icono de mensajes pendientes?
  answer: [term: green]
  wrong: [term: purple, term: grey]
  terms:
    green: [verde]
    purple: [morado, púrpura, violeta, lila]
    grey: [gris]
- id: duty-table-is-out-of-date
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: work
  text_type: table
  origin: model-written
  content: |-
    Turnos de cierre de esta semana
    Puesto | Día en que cierra la tienda
    Cajera | martes
    Carnicero | miércoles
    Panadera de la sección de horno | viernes, después del inventario
    Nota del encargado: la cajera y la panadera se han intercambiado el día. El carnicero también pidió cambiar con la cajera, pero lo he rechazado. Ojo, que la tabla es la de antes.
  question: ¿Qué día le toca cerrar a la cajera?
  answer: [weekday: fri]
  wrong: [weekday: tue, weekday: wed]
- id: pitch-depends-on-the-striker
  core: false
  difficulty: medium
  phenomenon: conditional
  setting: sport
  text_type: group_chat
  origin: model-written
  content: |-
    Capitán: Gente, el partido era el martes a las 19:00 pero nos quitaron la cancha 😩
    Portero: Hay hueco el jueves a las 20:30 o el viernes a las 21:15
    Capitán: Si el delantero puede, agarramos el que caiga antes en la semana. En caso contrario, el otro
    Delantero: yo puedo cualquiera, x mí perfecto 👍
    Capitán: Listo, reservado
  question: ¿Qué día y a qué hora será el partido?
  answer: [weekday: thu, time: 20:30]
  wrong: [weekday: tue, weekday: fri, time: 19:00, time: 21:15]
- id: boots-come-back-without-the-box
  core: false
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: support_ticket
  origin: model-written
  content: |-
    Solicitud de devolución: respuesta del agente
    Hola. Usted pagó 85 euros por las botas y le dijimos que se lo devolveríamos todo. Al revisar el paquete vimos que faltaba la caja original, por lo que descontamos 12 euros. También le habíamos avisado de un cargo de 7 euros por la recogida, pero por ser cliente habitual se lo perdonamos. El abono ya está en camino.
  question: ¿Cuántos euros le devolverán al cliente?
  answer: [number: '73']
  wrong: [number: '85', number: '12', number: '7']
  computed: [number]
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
