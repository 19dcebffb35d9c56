- id: dawn-alarm-needs-a-louder-sound
  origin: model-translated
  content: |-
    Novedades del despertador de ramadán para comer antes del amanecer
    - El tono predeterminado era el sonido de pájaros, luego pusimos el de la lluvia y nos escribieron que con él dormían aún más profundo 😴
    - Probamos una campana en la versión beta, pero asustaba a los niños y la retiramos.
    - Desde esta versión se despertarán con el sonido de un tambor, como en los barrios de antes.
    - Los tonos anteriores están disponibles en «Ajustes» para quien los quiera.
  question: ¿Cuál es ahora el sonido predeterminado del despertador?
  terms:
    drum: [tambor, tamborileo, sonido de un tambor]
    birds: [pájaros, pájaro, aves]
    rain: [lluvia]
    bell: [campana, timbre, campanilla]
  source_hash: 2438fe37af0b
  text_hash: 09681c8b67fb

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

- id: weekly-report-reminder-comes-sooner
  origin: model-translated
  content: |-
    En esta actualización
    - El recordatorio del informe semanal pasa a enviarse el viernes. Antes era el domingo, pero muchos usuarios se quejaron de que les metíamos prisa en su día libre, y les hemos hecho caso.
    - El resumen de asistencia se sigue generando el miércoles y no se ve afectado.
    - Corregido el aviso «No está en la zona de fichaje» que salía estando en el puesto.
    - Varias mejoras, que les han costado unas canas más a los programadores.
  question: Tras la actualización, ¿qué día se envía el recordatorio del informe semanal?
  source_hash: ad39f0e69d47
  text_hash: a64bd0cd1e34
