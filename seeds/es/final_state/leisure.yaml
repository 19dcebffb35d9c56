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

- id: sketching-club-leaves-the-cliff
  origin: model-translated
  content: |-
    La próxima salida del club de dibujo será al castillo el 22 de mayo. Sustituye a la excursión al faro del 15 de mayo, ya que han cerrado el sendero del acantilado. Traigan un taburete plegable. Los dibujos terminados deben entregarse antes del 4 de junio y se expondrán en el museo desde el 11 de junio.
  question: ¿Adónde será la próxima salida del club y en qué fecha?
  terms:
    castle: [castillo, fortaleza, alcázar, ciudadela]
    lighthouse: [faro]
    museum: [museo]
  source_hash: fea47925fb82
  text_hash: 7ee4ae737b62

- id: dance-class-keeps-half-the-change
  origin: model-translated
  content: |-
    Queridos bailarines: el mes pasado cambiamos la clase de principiantes del lunes a las 18:30 al miércoles a las 20:15. Las respuestas a la encuesta han sido muy claras: a casi todos les gusta empezar más tarde y casi todos detestan el nuevo día. Desde la próxima semana deshacemos la mitad impopular del cambio y mantenemos el resto. La clase avanzada sigue el jueves a las 19:00, y el baile social el sábado a las 21:00.
  question: ¿Qué día de la semana y a qué hora será la clase de principiantes desde la próxima semana?
  source_hash: e14ee0f556bd
  text_hash: f44717164c4c

- id: raffle-prizes-shuffle-upward
  origin: model-translated
  content: |-
    Sobre la rifa de la feria. Los premios, de mayor a menor, eran la bicicleta, la cámara, la tienda de campaña y el telescopio, y tu número salió el tercero. Luego resultó que el primer número no se había pagado, así que todos subieron un puesto. Anoche te dije que al final sí estaba pagado, pero estaba mirando el resguardo del segundo. La señora que tiene ese acaba de llamar para decir que es la esposa de un miembro de la comisión y no puede ganar, así que ha vuelto a pasar lo mismo. ¿Cuándo vienes a recogerlo?
  question: ¿Qué premio ha ganado el destinatario?
  terms:
    bicycle: [bicicleta, bici]
    camera: [cámara, cámara de fotos, máquina de fotos]
    tent: [tienda de campaña, tienda, carpa]
    telescope: [telescopio]
  source_hash: 84119f63f0cb
  text_hash: e0bb81c37bf1

- id: walking-club-badge-runoff
  origin: model-translated
  content: |-
    Secretaria: Los finalistas para la nueva insignia son el zorro, el oso y el búho. El diseño con menos primeras opciones queda eliminado, y sus votos pasan a la segunda opción de esos votantes. El presidente solo vota si los dos finalistas empatan. La tortuga es para las camisetas infantiles y ya está encargada.
    Tesorero: Yo, el zorro. Mi mujer y mi hermano me han pedido que vote lo mismo por ellos.
    Conductor: Yo quiero el ave, y mi segunda opción es el oso.
    Cocinera: Primero el oso. Después, lo que haya puesto primero el conductor.
    Fotógrafa: La misma primera opción que el conductor, por mí y por mi hermana, que me ha delegado el voto.
    Encargado de mapas: La misma primera opción que la cocinera, y luego la del tesorero.
    Socia nueva: El zorro, si es que ya puedo votar.
    Secretaria: Puedes, tu cuota ha llegado esta mañana. Todos los familiares mencionados también son socios. Ahora bien, nadie puede llevar más de un voto delegado, y el que sobre se descarta. Queda cerrada la votación.
    Cocinera: Acabo de ver los dibujos. ¿Puedo cambiar mi segunda opción al zorro?
    Secretaria: Cerrada es cerrada.
    Tesorero: Mi hermano dice que puede conectarse y votar él mismo.
    Secretaria: La misma respuesta.
    Presidente: Por si hago falta, el que más me gusta es el oso, y elegiría la tortuga si pudiera. De los otros, cualquiera antes que el bicho que me mató las gallinas, así que el búho.
  question: ¿Qué animal llevará la nueva insignia del club?
  terms:
    fox: [zorro, zorra, raposa]
    bear: [oso, osa]
    owl: [búho, lechuza, tecolote, mochuelo]
    turtle: [tortuga]
  source_hash: c512e49a696d
  text_hash: 691491379d42

- id: dress-rehearsal-by-elimination
  origin: model-translated
  content: |-
    El grupo de teatro se reunió para organizar la última semana antes del estreno. El director recordó que el ensayo general se había fijado para el martes y el ensayo técnico para el lunes, con las fotos el miércoles y el estreno el sábado.
    La encargada de vestuario dijo que los trajes alquilados no llegarían hasta el miércoles por la mañana. Se acordó pasar el ensayo general al jueves y hacer las fotos durante el mismo. La presidenta pidió que constara en acta que el cambio se debía únicamente a los trajes y que quedaría sin efecto por sí solo si podían tenerse para el comienzo de la semana.
    El protagonista dijo que el nuevo día trabajaba hasta tarde y propuso el viernes. Se aprobó, a condición de que la sala estuviera libre. El conserje, consultado por teléfono, dijo que esa noche estaba alquilada a una escuela de baile, que quizá la cedería a cambio de un pago. La tesorera se negó a pagar nada.
    El técnico de luces pidió retrasar dos días el ensayo técnico, porque un foco prestado no llegaba. El director objetó que debía ser antes del ensayo general, fuera este cuando fuera. El técnico dijo que se arreglaría sin el foco y retiró la petición.
    En ruegos y preguntas, la tesorera informó de que la casa de alquiler había subido el precio y de que ella había anulado el pedido. Un socio cuya hermana lleva el vestuario de un grupo vecino ofreció gratis sus trajes de la misma obra. Podían recogerse el fin de semana anterior, salvo un sombrero que solo se usa en el saludo final y del que todos acordaron prescindir. La oferta se aceptó entre aplausos.
    El protagonista preguntó si podía reconsiderarse ahora su propuesta. La presidenta respondió que nada había cambiado respecto a la sala y que los acuerdos anteriores se aplicarían tal como constaban. La fotógrafa ha escrito después que solo puede venir el jueves, así que las fotos se harán aparte ese día. La fiesta del reparto sigue siendo el domingo.
  question: ¿Qué día de la semana se hará el ensayo general?
  source_hash: 3a54831bdc77
  text_hash: '518991116181'

- id: pumpkin-weighing-and-the-judge
  origin: model-translated
  content: |-
    Presidenta de los hortelanos: La cena de la cosecha es el 2 de octubre y el pesaje de calabazas el 16 de octubre. Me dicen que el pesaje debería ir antes, para poder comernos a las perdedoras.
    Secretario: Entonces he intercambiado las dos fechas.
    Hortelano mayor: Las calabazas no estarán listas tan pronto. Denles una semana más.
    Secretario: Hecho. La cena no se toca.
    Cocinera: En la nueva fecha de la cena tengo una boda. Puedo el 23 de octubre o el 30 de octubre.
    Marido de la presidenta: El salón no tiene calefacción, así que elijan la primera.
    Secretario: Ya está, y la orquesta queda contratada para ese día.
    Juez: Me han pedido que juzgue calabacines en el valle vecino justo el día que tienen ahora para el pesaje. ¿Podrían volver a la fecha con la que empezaron?
    Secretario: Devuelto, como pide, al 2 de octubre.
    Juez: No me refería a esa. Me refería a la fecha que tenía el pesaje al principio de todo.
    Secretario: Perdón, corregido.
    Hortelano mayor: Para entonces las babosas se habrán comido las mías. Yo solo pedí una semana.
    Tesorera: La báscula se alquila por días, y la empresa acaba de decirme que está ocupada en la fecha del juez. Podemos tenerla el 9 de octubre o el 27 de octubre.
    Juez: Se ha cancelado el concurso de calabacines, así que retiro mi petición. Me va bien cualquier día.
    Presidenta de los hortelanos: Entonces deshagan todo lo que se hizo con el pesaje por el juez, y nada más. Tiene que seguir siendo antes de la cena.
    Cocinera: Y se ha suspendido la boda, pobrecitos, por si alguien quiere otra vez la cena el 16 de octubre.
    Presidenta de los hortelanos: Que nadie toque la cena.
  question: ¿En qué fecha se pesarán las calabazas?
  source_hash: 4de7eda1084e
  text_hash: 72e3ef193991
