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
