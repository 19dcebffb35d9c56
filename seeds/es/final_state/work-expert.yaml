- id: stocktake-under-the-deputy
  origin: model-translated
  content: |-
    Jefa de almacén: El inventario es el 9 de enero y la inspección de las carretillas el 12 de enero. Desde ahora y hasta que escriba aquí que he vuelto, mi adjunto puede mover cualquiera de los dos. Un cambio que suponga horas extra solo vale si finanzas lo aprueba.
    Adjunto: El día del recuento llega un contenedor, así que paso el recuento al 14 de enero, en horario normal.
    Jefe de turno: Ese día tengo a media plantilla en un curso. ¿Podría ser el 16 de enero? Tendría que ser tras el cierre, pagando horas extra.
    Adjunto: De acuerdo, lo paso a ese día. También paso la inspección al 19 de enero, cuando el técnico solo puede venir de noche, así que también son horas extra.
    Finanzas: Tengo dos solicitudes y dinero para una. Apruebo la de aquello que la ley nos obliga a hacer.
    Responsable de seguridad: Gracias. Contar cajas es cosa nuestra, pero sin ese certificado nos llevarían a juicio.
    Jefa de almacén: Ya estoy de vuelta en mi mesa, con cuatrocientos mensajes sin leer.
    Adjunto: Entonces evitemos del todo las horas extra. Paso el inventario al 21 de enero, en horario normal.
    Jefe de turno: Nos viene mucho mejor, y ya lo he puesto en el tablón.
    Auditora: En mi agenda sigue el 9 de enero. ¿En qué quedamos?
    Jefa de almacén: Ya lo he leído todo. Lo que mi adjunto hizo dentro de las facultades que le di se mantiene, y lo que las excedió no ha ocurrido. Yo no hago ningún cambio, y quien ande corto de personal puede pedirlo a expediciones.
  question: ¿En qué fecha se hará el inventario?

  source_hash: 66f69cf3a953
  text_hash: cb520212b292
- id: handover-call-on-three-clocks
  origin: model-translated
  content: |-
    Jefa de proyecto: La llamada de traspaso es el martes a las 9:00, hora de la sede. La de presupuesto es el miércoles a las 14:00. Recuerden que la fábrica va seis horas por delante de la sede, y el estudio de diseño ocho horas por detrás de la sede.
    Diseñador: O sea, que el traspaso me cae en plena noche. ¿Podría ser antes?
    Jefa de proyecto: Puedo adelantarla tres horas.
    Director de fábrica: Eso coincide con nuestra pausa para comer. Nos valdrían las 11:30 o las 13:15 de nuestro reloj, el mismo día.
    Diseñador: La que me deje acostarme antes, por favor.
    Jefa de proyecto: De acuerdo, esa. Queda fijada según el reloj de la fábrica, y los demás nos adaptamos.
    Contable: ¿Puede pasar la llamada de presupuesto al jueves a las 10:00?
    Jefa de proyecto: Sí, puede.
    Diseñador: Otra cosa. Aquí adelantamos el reloj una hora este fin de semana, antes de las dos llamadas. Creo que ustedes también.
    Jefa de proyecto: Nosotros no cambiamos hasta el mes que viene, y la fábrica no cambia nunca.
    Director de fábrica: ¿Podríamos empezar al final el traspaso media hora más tarde?
    Diseñador: Preferiría que no.
    Jefa de proyecto: Entonces lo dejamos como está.
  question: ¿Qué día de la semana y a qué hora, según el reloj del estudio de diseño, empezará la llamada de traspaso?

  source_hash: dab2bab1aa0e
  text_hash: 1a5f101da02f
- id: two-candidates-same-surname
  origin: model-translated
  content: |-
    Seleccionador: Tenemos dos finalistas y, como comparten apellido, las llamaré la ingeniera y la analista. La ingeniera viene el lunes, a la sala A5, y la analista el miércoles, a la sala B9.
    Presidenta del tribunal: La que viene en avión necesita un día posterior. Dele el jueves, en la misma sala.
    Seleccionador: Hecho, he movido a la ingeniera.
    Departamento de viajes: La ingeniera vive a la vuelta de la esquina. El billete es para la otra.
    Seleccionador: Entonces he devuelto a la ingeniera a su sitio y he aplicado el cambio a quien correspondía.
    Mantenimiento: La sala B9 se pinta a partir del miércoles. Todo lo reservado allí en ese periodo pasa a la C4, o a la D2 si necesita pantalla.
    Presidenta del tribunal: Solo la ingeniera hace una presentación.
    Director financiero: No puedo a principios de semana, y tengo que ver a la candidata de aquí. Pongan esa entrevista al día siguiente de la otra y en la misma sala que la otra, para poder dejar allí los papeles.
    Seleccionador: Hecho.
    Presidenta del tribunal: Lo dije al revés. Es la analista quien presenta, con diapositivas, y la ingeniera solo conversa.
    Mantenimiento: Entonces mi regla se aplica en consecuencia, y el deseo del director financiero sigue en pie.
    Recepcionista: En los pases de visita tengo uno para el martes en la A5, con ese apellido.
    Seleccionador: Es el hermano de la ingeniera, que viene por el servicio de comidas. El tribunal tiene la C4 para almorzar, y el billete no cambia. Si la D2 está cerrada, pídanme la llave.
  question: ¿Qué día de la semana y en qué sala será la entrevista de la ingeniera?
  source_hash: 1851597c4757
  text_hash: 43a7618bda81
