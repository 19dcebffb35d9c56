- id: junior-rowers-weigh-in
  origin: model-translated
  content: |-
    Secretaria de la regata: En la semana de la regata, los juveniles compiten el viernes y los veteranos el sábado. Cada tripulación se pesa dos días antes de su carrera, y su bote se inspecciona el día anterior al pesaje.
    Esclusero: El viernes tienen el río cerrado, porque pasan gabarras.
    Secretaria de la regata: Entonces la carrera prevista ese día pasa al domingo, y sus controles se mueven con ella según la regla habitual.
    Entrenador visitante: Nuestros veteranos tienen que irse antes del último día. ¿Podría contestar en italiano, por favor? Tengo que reenviar su respuesta a nuestra federación, y allí nadie lee otro idioma.
    Secretaria de la regata: Su carrera no se ve afectada, así que no hay ningún problema.
    Inspector de botes: Ya he reservado mi viaje según el nuevo calendario de los juveniles. En adelante, dejen su inspección donde está, aunque su carrera vuelva a moverse. La de los veteranos puede seguir la regla.
    Secretaria de la regata: De acuerdo.
    Esclusero: Se han cancelado las gabarras, así que el río está libre toda la semana.
    Entrenadora de juveniles: ¿Podemos recuperar entonces nuestro día original?
    Secretaria de la regata: La mitad de sus familias ya ha cambiado de planes. Competirán el mismo día que los veteranos, y su pesaje se mueve con la carrera según la regla habitual.
    Médica: No puedo pesar a una tripulación el día en que se inspecciona su bote, porque los remeros tienen que estar en el embarcadero. Cuando coincidan, pésenlos un día antes. Estoy aquí desde el lunes.
    Secretaria de la regata: Aprobado. Los premios siguen siendo el domingo.
  question: ¿Qué día se pesará a los juveniles?

  source_hash: badcba300e41
  text_hash: 0154a9fa814c
- id: captain-serves-her-ban
  origin: model-translated
  content: |-
    Secretario del club: Nos quedan partidos de liga el 4 de abril, el 11 de abril, el 18 de abril, el 25 de abril y el 2 de mayo, y hay uno de copa el 8 de abril. Tras la pelea de la semana pasada, la capitana y la portera tienen tres partidos de sanción cada una, a partir de ahora.
    Entrenador: ¿Cuenta para eso el de copa?
    Delegada de la liga: Una sanción impuesta en liga se cumple solo en partidos de liga, en el orden en que realmente se jueguen. Las jugadoras pueden participar en la copa.
    Secretario del club: Hemos recurrido por las dos.
    Delegada de la liga: El comité ha reducido a dos partidos la sanción de la jugadora que solo intentaba separar a las demás. El otro recurso se desestima.
    Portera: Menos mal que alguien lo grabó. Yo no levanté la mano.
    Capitana: Y yo sí, así que no puedo quejarme.
    Encargado del campo: El campo está inundado. El segundo de esos partidos de liga se aplaza al 28 de abril.
    Entrenador: Para que conste, el primero se jugó y empatamos. El partido del 18 de abril se suspendió en el descanso al fallar la luz.
    Delegada de la liga: Un partido suspendido solo cuenta para una sanción si se da por bueno el resultado. Este se repetirá entero el 6 de mayo.
    Secretario del club: El rival ha retirado su petición de repetirlo, y ambos clubes hemos pedido que valga el marcador del descanso.
    Delegada de la liga: Concedido. El resultado vale y no habrá repetición.
    Peña de aficionados: Hemos oído que a la capitana le cayó un partido más por lo que le dijo al árbitro.
    Delegada de la liga: Se estudió, pero en su lugar se le puso una multa.
    Entrenador: Bien. Vuelve al equipo en cuanto pueda jugar. No se ha movido ningún otro partido, y el último sigue siendo el 2 de mayo.
  question: ¿En qué fecha es el primer partido de liga en que la capitana puede volver a jugar?

  source_hash: 7583fa406297
  text_hash: 2b2b6a82cbe7
- id: lake-swim-waves-reseeded
  origin: model-translated
  content: |-
    Director de la prueba: La travesía del lago sale por tandas, en este orden: élite, juveniles, nadadores de club, veteranos y principiantes. La primera sale a las 8:30, y las demás a intervalos de diez minutos. La charla de seguridad es a las 8:10.
    Responsable de seguridad: Mis kayaks necesitan más tiempo para volver. Que todos los intervalos sean de quince minutos.
    Director de la prueba: De acuerdo.
    Entrenadora de juveniles: Nuestro autobús no puede llegar antes de las 9:20. ¿Podrían salir los juveniles los últimos?
    Director de la prueba: Pueden, y los demás corren un puesto.
    Capitán de veteranos: El año pasado los principiantes nos pasaron por encima. ¿Podemos salir después de ellos?
    Director de la prueba: Pueden intercambiar el puesto con ellos.
    Meteoróloga: Hay niebla sobre el agua. Aconsejo retrasar la primera salida cuarenta y cinco minutos.
    Director de la prueba: La retrasaremos treinta, y todo lo demás se mueve con ella. La charla pasa a las 8:40.
    Responsable de seguridad: Han llegado dos kayaks más, así que podemos volver al intervalo original.
    Director de la prueba: Solo cuando hayan salido los principiantes, que son a quienes hay que vigilar. Hasta su salida mantenemos el intervalo largo.
    Capitana de los nadadores de club: Somos tan pocos inscritos que no nos importa salir junto con la élite.
    Director de la prueba: Gracias, pero la empresa de cronometraje ya no puede fusionar tandas. Los premios son a las 12:15.
  question: ¿A qué hora saldrán los veteranos?
  source_hash: d39fe83d8651
  text_hash: 0aec88af8c21
