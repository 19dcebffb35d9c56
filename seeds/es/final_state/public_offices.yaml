- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    El secretario recordó que el plazo para solicitar permisos de puestos en el mercado vencía inicialmente el 6 de marzo. Como los formularios se imprimieron tarde, la comisión lo amplió hasta el 19 de marzo en su última sesión. La representante de los comerciantes propuso una nueva prórroga hasta el 9 de abril, y varios vocales la defendieron con entusiasmo. La moción no alcanzó la mayoría. Los permisos se entregarán a partir del 23 de abril.
  question: ¿Cuál es la fecha límite para solicitar un permiso de puesto?
  source_hash: b22173e5fdfe
  text_hash: 0a3e12d0fdfa
