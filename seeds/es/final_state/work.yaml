- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Estimados compañeros: les rogamos que envíen las últimas notas de gastos del año a más tardar el 12 de diciembre. El manual del personal indica el 20 de diciembre, pero contabilidad va a cambiar de programa y necesita ese margen. Las notas aprobadas se pagarán el 29 de diciembre, como siempre.
  question: ¿Hasta qué fecha se pueden enviar las notas de gastos?
  source_hash: 881a5ea2347e
  text_hash: 4850f1d09f88

- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    El equipo revisó su reunión semanal de planificación, que hasta la primavera se celebraba los martes. Luego se probó los viernes, cuando media plantilla trabaja desde casa, y después los lunes, cuando aún no han llegado las cifras de ventas. La diseñadora sugirió probar los miércoles. Los demás estaban hartos de experimentos y se acordó volver al sistema anterior a ambas pruebas.
  question: ¿Qué día de la semana se celebrará en adelante la reunión de planificación?
  source_hash: 813207f52229
  text_hash: 3eca7a6de583

- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Supervisora: Las guardias de noche de esta semana son: el soldador el lunes, el carpintero el jueves, el electricista el sábado y la aprendiza el domingo.
    Soldador: El carpintero y yo hemos intercambiado las noches.
    Carpintero: Y yo después le he cambiado al electricista la que recibí del soldador.
    Aprendiza: Yo he cambiado con el soldador y me quedo la noche que tenía tras todo eso.
    Supervisora: La aprendiza no puede trabajar esa noche, tiene clase a la mañana siguiente. Su cambio queda anulado; los demás valen.
    Electricista: ¿Puedo entonces deshacer también el mío? Mi hermana ya no viene.
    Carpintero: Lo siento, ya he comprado entradas para un concierto.
  question: ¿Qué día de la semana tiene guardia de noche el carpintero?
  source_hash: f2bb63912c25
  text_hash: 48249ef16da4

- id: first-aid-course-needs-floor-space
  origin: model-translated
  content: |-
    Se ha apuntado tanta gente a primeros auxilios que no cabemos en la sala B6, y además la formadora está afónica y no puede el miércoles. El curso se dará finalmente el viernes en la sala F8. Vengan con ropa con la que no les importe arrodillarse.
  question: ¿Qué día de la semana y en qué sala es el curso de primeros auxilios?
  source_hash: 014d79d400f4
  text_hash: ca1acc245d6d

- id: chairs-and-tables-on-separate-vans
  origin: model-translated
  content: |-
    Hola, le llamo del alquiler de mobiliario, por la convención del personal. Teníamos previsto llevarles 70 sillas y 16 mesas el miércoles. Su compañera llamó para subir a 85 sillas, y no cabe todo en una furgoneta, así que los asientos irán después, el jueves. También pidió 20 mesas, sin problema, y esas se adelantan al martes. Lo recogemos todo el sábado.
  question: ¿Cuántas sillas se entregarán y qué día de la semana?
  source_hash: e17a710301f1
  text_hash: f813528477f1

- id: start-date-waits-for-notice
  origin: model-translated
  content: |-
    Nos alegra mucho que haya aceptado el puesto. Nuestra oferta fijaba su incorporación el 1 de febrero, pero entendemos que su empresa actual lo retiene hasta el 7 de febrero inclusive. Nos pidió tres días completos entre su último día allí y el primero aquí, para mudarse, y aceptamos con gusto. La comida de bienvenida al nuevo personal sigue siendo el 18 de febrero.
  question: ¿En qué fecha empezará a trabajar el nuevo empleado?
  source_hash: b6da1421764d
  text_hash: 23554adecf49

- id: laptop-never-left-its-locker
  origin: model-translated
  content: |-
    Tu portátil se dejó en la taquilla K14, y el monitor de repuesto en la K41. Ayer te escribí que había pasado el portátil a la M3, pero confundí los dos aparatos. Esta mañana te escribí que luego el técnico había intercambiado el contenido de la M3 y el de la taquilla del portátil. Me dice que sí lo hizo, pero que lo deshizo al ver que con el monitor no cerraba la puerta. Después ha llevado a la P7 lo que había en la M3. La etiqueta de tu llave pone K9, que es solo el número de la llave.
  question: ¿En qué taquilla está ahora el portátil?
  source_hash: 6018a487c3ea
  text_hash: ebf0a8123378

- id: catalogue-counted-back-from-the-fair
  origin: model-translated
  content: |-
    La feria abre el 24 de septiembre, no el 22 de septiembre como dice el folleto. Los catálogos deben estar en el pabellón dos días antes de la apertura. El transporte tarda tres días, y la imprenta necesita cinco desde que recibe los archivos hasta el envío, todos naturales. Por eso te había pedido los archivos para el 14 de septiembre. Sin embargo, la directora ha elegido ahora una encuadernación cosida, que añade cuatro días de imprenta, y ha aprobado un mensajero que hace el trayecto en un día. Rechazó el servicio urgente de la imprenta, que habría ahorrado otros tres. Envía los archivos el último día posible.
  question: ¿En qué fecha deben enviarse los archivos a la imprenta, suponiendo que llegan al instante?
  source_hash: 173be3426f67
  text_hash: e7df404f877b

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

- id: salaries-land-before-the-feast
  origin: model-translated
  content: |-
    Circular de Recursos Humanos
    Con motivo de las próximas fiestas, los sueldos de este mes se pagarán el 12 de junio en lugar de la fecha habitual, el 27 de junio. Los jefes de departamento deben enviar las hojas de horas extra antes del 8 de junio, y las que lleguen tarde pasarán al mes siguiente. Les recordamos que el próximo sueldo tardará en llegar, así que cuiden el bolsillo. Felices fiestas a todos.
  question: ¿En qué fecha se pagarán los sueldos de este mes?

  source_hash: 3185d24fed03
  text_hash: aa2f4e99ed59
- id: duty-table-is-out-of-date
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: work
  text_type: table
  origin: model-written
  content: |-
    Turnos de cierre de esta semana
    Puesto | Día en que le toca cerrar
    Cajera | martes
    Carnicero | miércoles
    Panadera (que esta semana se encarga también del inventario) | viernes
    Nota del encargado: la cajera y la panadera se han intercambiado el día. El carnicero también pidió cambiar con la cajera, pero lo he rechazado. Ojo, que la tabla está sin actualizar.
  question: ¿Qué día le toca cerrar a la cajera?
  answer: [weekday: fri]
  wrong: [weekday: tue, weekday: wed]
