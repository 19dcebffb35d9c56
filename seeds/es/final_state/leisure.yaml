- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Una ruta de fantasmas estupenda, con una advertencia. El folleto cita a la gente en la fuente, pero desde que levantaron la plaza la guía sale del puente, y casi la perdemos. Desde allí se pasa por el museo y se termina, con un miedo muy agradable, al pie del castillo. Lleven calzado plano.
  question: ¿Dónde empieza ahora la ruta de fantasmas?
  terms:
    fountain: [fuente, pileta, fontana]
    bridge: [puente, pasarela]
    museum: [museo]
    castle: [castillo, fortaleza, alcázar, ciudadela]
  source_hash: eabbcacbb11c
  text_hash: b5417f468232

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Profesora de cerámica: Sus cuencos se cocerán el 16 de enero, así que ténganlos esmaltados para el 12 de enero.
    Profesora de cerámica: Perdón, la cocción es el 23 de enero. Estaba mirando la clase de los niños.
    Alumno: ¿No cierra el taller ese día?
    Profesora de cerámica: Es verdad, lo copié del calendario del año pasado. Ahora tengo delante la página correcta, y sus cuencos entran en el horno el 26 de enero.
  question: ¿En qué fecha se cocerán los cuencos?

  source_hash: 88b42509b54d
  text_hash: 2e550f6bc352
- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Usted reservó la obra para el 10 de abril y el concierto para el 17 de abril, y nos pidió que, si cambiaba el reparto, pasáramos sus entradas de la obra a la primera función con la actriz principal. Ella se ha retirado ahora de todas las funciones anteriores al 18 de abril. Las restantes son el 19 de abril, el 22 de abril, el 24 de abril y el 29 de abril. La primera de ellas se ha cancelado después, y la segunda siempre ha sido la noche de su suplente. Por otra parte, el espectáculo del 17 de abril se ha aplazado doce días. Hemos seguido su indicación, y había localidades para todas las fechas.
  question: ¿Para qué fecha son ahora las entradas del cliente para la obra?
  source_hash: 59f86aa35a2f
  text_hash: 219a365c516b
