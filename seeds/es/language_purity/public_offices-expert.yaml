- id: town-emblem-by-second-choices
  origin: model-translated
  content: |-
    El concejo se reunió para decidir el animal de bronce de la nueva plaza. La corporación anterior había encargado un león, que se inauguraría el 5 de julio. Se acordó que la votación de esta noche sustituiría a aquel encargo y que el delfín de piedra del puerto, que se inaugura el 17 de julio, no era objeto de debate.
    El secretario explicó el método. Cada concejal marca una primera y una segunda opción. Salvo que un animal tenga más de la mitad de las primeras opciones, el que tenga menos queda eliminado y sus papeletas pasan a su segunda opción. La alcaldesa solo vota para deshacer un empate.
    Se entregaron quince papeletas. Las primeras opciones fueron seis para el león, cinco para el águila y cuatro para el ciervo. Estas cuatro llevaban el águila en segundo lugar, y la alcaldesa proclamó elegida el águila.
    La concejala del casco antiguo dijo que había votado por el ciervo y que había visto poner su papeleta, manchada de té, en el montón del águila. El secretario encontró allí la papeleta manchada y la cambió de montón. La alcaldesa dispuso repetir el recuento desde las primeras opciones.
    El secretario informó de que las papeletas que quedaban en el montón del águila se dividían en su segunda opción: una para el león y el resto para el ciervo. El concejal del mercado sostuvo que debía ganar el león, por haber ido siempre delante en la primera vuelta. La alcaldesa dijo que ella también prefería el león y que lo diría con gusto si las normas le dieran voto. Ordenó que constara el resultado del nuevo recuento, y así se hizo.
    En cuanto a la fecha, la fundición había escrito que necesita una semana más de lo previsto, y el secretario había puesto el 12 de julio en el borrador. Una segunda carta, leída en voz alta, aclaraba que eso vale solo para el molde existente; cualquier otro animal requiere cinco días más. La tesorera señaló en qué día caería eso. Se acordó que dos inauguraciones no pueden coincidir y que, en tal caso, la de la plaza sería cuatro días después de la del puerto. Se rechazó una moción para mover en su lugar la ceremonia del puerto. Se avisará a la banda.
  question: ¿Qué animal habrá en la nueva plaza y en qué fecha se inaugurará?
  terms:
    deer: [ciervo, venado]
    lion: [león]
    eagle: [águila]
  reply: En la nueva plaza se inaugurará un ciervo de bronce el 21 de julio.

  source_hash: 8d9259eccc5e
  text_hash: 5329efa967de
- id: widow-needs-one-more-paper
  origin: model-translated
  content: |-
    Recepción: Al expediente de pensión de la viuda le falta un documento. Le he dicho que traiga el pasaporte a la ventanilla P3.
    Archivo: Lo escaneamos cuando inscribió la defunción, así que no hace falta. Lo que falta es un justificante de domicilio. Sirve un contrato de alquiler o, en su defecto, una factura de la luz.
    Recepción: Pues le he dicho que el contrato de alquiler, en la ventanilla de vivienda, la R2.
    Su hijo: La casa es suya. Quien vive de alquiler soy yo, y mi propia solicitud está en la R2.
    Archivo: Entonces lo otro, siempre que esté a su nombre. Si no lo está, necesitamos un plano del catastro con su parcela marcada.
    Su hijo: El titular siempre fue mi padre. La compañía ha prometido cambiar el nombre a partir del próximo trimestre.
    Supervisora: Nos guiamos por el nombre que figura hoy. Las facturas se reciben en la P3 y los papeles del catastro en la R9, salvo durante las obras, cuando todo va a la P3.
    Conserje: Los albañiles han entregado la planta de arriba esta mañana, y era lo último que quedaba.
    Recepción: Le cuestan las escaleras. ¿Podría usar la planta baja de todos modos?
    Supervisora: El ascensor funciona, así que la ventanilla normal, por favor.
  question: ¿Qué documento debe traer la viuda y a qué ventanilla?
  terms:
    map: [plano, mapa, croquis]
    passport: [pasaporte]
    lease: [contrato de alquiler, contrato de arrendamiento]
    electricity_bill: [factura de la luz, factura, recibo]
  reply: La viuda debe traer un plano del catastro a la ventanilla R9.

  source_hash: 4bade4bd3654
  text_hash: de38c996447d
- id: turbine-blade-seeks-a-way-through
  origin: model-translated
  content: |-
    Oficina de carreteras: La pala del aerogenerador tiene permiso para cruzar la ciudad el miércoles, por el puente. La grúa que la izará viene aparte, por el túnel, y debe estar en la obra antes que ella.
    Transportista: ¿Y cuándo llega la grúa?
    Oficina de carreteras: Pasó la semana pasada y ya está esperando allí.
    Ingeniera: El puente aguanta el peso, pero la pala no puede tomar la curva del otro extremo.
    Oficina de carreteras: Entonces el jueves, en el transbordador.
    Patrón del transbordador: Solo puedo hacerlo si sube el río. Si no, encallaré con ella.
    Transportista: ¿Podríamos seguir la ruta de la grúa?
    Ingeniera: Demasiado baja para la pala en su remolque habitual. En el remolque plano pasaría por un palmo.
    Oficina de carreteras: El transbordador sigue siendo nuestra opción si esta noche hay agua suficiente. Si no, tomen la ruta de la grúa el primer día en que el remolque plano esté disponible y la policía pueda escoltar.
    Transportista: Ese remolque está fuera hasta el viernes por la noche, así que puedo cargar desde la mañana siguiente.
    Policía: No escoltamos el día de mercado, que es el sábado, ni el de la carrera ciclista, que es el siguiente.
    Secretario de la carrera: Podríamos salir tarde y dejarles la mañana.
    Policía: Muy amable, pero lo que está ocupado todo el día son nuestros agentes, no la carretera.
    Patrón del transbordador: Ha diluviado en la sierra toda la tarde y tengo muchas esperanzas para la semana que viene. El nivel de esta noche sigue igual.
    Transportista: ¿Esperamos entonces a esa agua? Nos saldría más barato.
    Oficina de carreteras: Dije esta noche, y el permiso se expide en consecuencia.
  question: ¿Por dónde cruzará la pala la ciudad y qué día de la semana?
  terms:
    tunnel: [túnel, paso subterráneo]
    bridge: [puente]
    ferry: [transbordador, ferri, ferry]
  reply: La pala cruzará por el túnel el lunes.
  source_hash: 1d055ea6f76a
  text_hash: 789e34fa7742
