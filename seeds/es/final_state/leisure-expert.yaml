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
