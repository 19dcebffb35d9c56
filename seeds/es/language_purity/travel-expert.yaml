- id: suitcase-chases-the-walkers
  origin: model-translated
  content: |-
    Aerolínea: Hemos encontrado su maleta. Se le entregará el martes, allí donde duerma esa noche.
    Guía: Esa noche estamos en la granja. Luego vienen dos noches en el castillo, dos en el faro y la última en el monasterio.
    Aerolínea: Ha perdido el enlace, así que será el jueves.
    Guía: El castillo solo puede darnos la primera de nuestras noches. Las paradas siguientes se adelantan, y añadiré al final la noche que sobra.
    Mensajero: Nuestras furgonetas no pueden cruzar el dique que lleva al faro. Si ella está allí el día de la entrega, guardamos la maleta y se la llevamos a su siguiente parada el día en que llegue.
    Otro caminante: Mi mochila también se perdió. El farero me la trae a remo, pero no le cabe nada más.
    Guía: El grupo ha votado pasar la noche sobrante junto al mar, con el farero, y no al final.
    Dueña de la maleta: ¿Podría dejar el grupo un día antes e ir al encuentro de la furgoneta?
    Guía: Sola por ese sendero no, lo siento. Le presto mis calcetines.
  question: ¿Dónde se entregará la maleta y qué día de la semana?
  terms:
    monastery: [monasterio, convento, abadía, templo]
    farm: [granja, finca]
    castle: [castillo, fortaleza]
  reply: La maleta se entregará en el monasterio el domingo.

  source_hash: b2d8848c1f8f
  text_hash: d17df5b84929
- id: drivers-rest-decides-the-morning
  origin: model-translated
  content: |-
    Jefa de grupo: Mañana es nuestra última mañana. El programa dice la mina de sal, con salida a las 7:30.
    Conductor veterano: Recuerden que quien conduzca debe haber descansado once horas desde la última vez que aparcó. No hay excepciones.
    Guía local: La mina solo nos guarda el turno si salimos a las 8:00 como muy tarde. Si salimos después, pero no más tarde de las 9:00, puedo meterlos en el palacio. Pasada esa hora, solo da tiempo al mercado.
    Jefa de grupo: Entonces saldremos en cuanto el conductor de mañana pueda, y veremos lo mejor de lo que aún sea posible.
    Conductor veterano: Mañana me toca a mí, y también el concierto de esta noche. Aparcaría a las 22:45.
    Jefa de grupo: O sea, las 9:45 y el mercado. Qué pena.
    Conductor joven: Yo aparqué a las 20:10, tras el viaje al aeropuerto. Podría hacer lo de mañana si él se queda con el concierto.
    Conductor veterano: O haces tú el concierto y yo lo de mañana, que estoy libre desde el almuerzo.
    Oficina: El seguro del joven no cubre la carretera de montaña del concierto. Su propia propuesta sí vale, y así he cambiado los turnos.
    Jefa de grupo: Estupendo, diré a todos que el programa está salvado.
    Portero del hotel: El autocar del aeropuerto tapaba nuestra salida de incendios. Su conductor tuvo la amabilidad de bajar y llevarlo al aparcamiento público, y apagó el motor a las 21:50.
    Conductor joven: Fueron solo diez minutos al volante. Eso no contará, ¿verdad?
    Oficina: Toda conducción cuenta, y el descanso empieza de nuevo.
    Conductor veterano: Por cierto, el concierto acabó pronto. Aparqué veinticinco minutos antes de lo que dije, por si quieren deshacer el cambio.
    Oficina: No ganaríamos nada. Los turnos quedan como los dejé.
  question: ¿Qué visitará el grupo mañana y a qué hora saldrá?
  terms:
    palace: [palacio, castillo]
    salt_mine: [mina de sal, mina]
    market: [mercado, bazar]
  reply: El grupo saldrá a las 8:50 de la mañana para visitar el palacio.

  source_hash: cc322142bb60
  text_hash: 3d0a5b3696e5
- id: pack-animals-for-the-pass
  origin: model-translated
  content: |-
    Jefa: Tenemos 320 kilos de equipaje para el puerto de montaña y he reservado 4 camellos para llevarlo. El poni del cocinero es suyo y solo lo lleva a él.
    Agente: El dueño de los animales escribe desde el otro lado de la frontera: «Hay hielo nuevo en el paso, así que nada de camellos. Tengo caballos, que cargan 60 kilos cada uno, y burros, que cargan 40. Nunca los mezclo ni los sobrecargo. Mi hija me lleva las cartas y aprendió italiano en la escuela, así que contesten en ese idioma, por favor».
    Jefa: Caballos, salvo que no tenga bastantes para toda la carga. En ese caso, los otros, y los mínimos necesarios.
    Geólogo: Voy a dejar el taladro, con lo que ahorramos 70 kilos.
    Médica: Yo tengo que añadir 30 kilos de oxígeno.
    Agente: Tiene seis caballos, pero uno está cojo y otro lo ha prometido para una boda.
    Geólogo: Entonces renuncio también a mis 45 kilos de cajas de muestras.
    Jefa: Esas nunca estuvieron en el total, porque nos esperan al otro lado.
    Cocinero: Y la harina, que sí estaba, puedo comprarla allí. Son 25 kilos.
    Agente: La boda se aplaza, así que recupera ese. No, he leído mal: quien se retrasa es el hermano de la novia, y la boda sigue en pie.
    Jefa: Pues reserve según lo que he dicho.
  question: ¿Qué clase de animal llevará el equipaje y cuántos serán?
  terms:
    donkey: [burro, asno, borrico]
    camel: [camello]
    horse: [caballo]
  reply: El equipaje lo llevarán 7 burros.
  source_hash: 7bcbba1d4a09
  text_hash: 0f357d4ae3d6
