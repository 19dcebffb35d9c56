- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Estimado solicitante: le comunicamos en su día que los permisos de pesca de este año se entregarían en la biblioteca. Están reparando su techo, por lo que nuestros funcionarios le atenderán en una carpa con calefacción. Le rogamos que acuda el 23 de enero. La cita anterior, del 9 de enero, queda anulada porque no han llegado los sellos.
  question: ¿Dónde se entregarán los permisos de pesca y en qué fecha?
  terms:
    tent: [carpa, tienda de campaña, tienda, toldo]
    library: [biblioteca]
  reply: Los permisos de pesca se entregarán en una carpa con calefacción el 23 de enero.
  source_hash: 715f7c7854fc
  text_hash: c56db913b6cd

- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    El concejo había aprobado 45 árboles para el paseo del canal, todos ellos pinos. El jardinero explicó que sus raíces se pudrirían en un terreno tan húmedo, y los concejales acordaron plantar sauces. Como estos se extienden más, la cantidad se redujo a 34. La plantación aparte de 60 cipreses en el cementerio sigue adelante sin cambios. Se tomó nota de la queja de un vecino por la caída de hojas.
  question: ¿Qué clase de árbol se plantará en el paseo del canal y cuántos?
  terms:
    willow: [sauce]
    pine: [pino]
  reply: En el paseo del canal se plantarán 34 sauces.
  source_hash: 1961555cf1ea
  text_hash: 34d539b03c0e

- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Estimado comerciante: usted solicitó vender miel a partir del 1 de julio. La oficina del mercado le autorizó en cambio a vender huevos, por haber menos competencia, y aplazó su inicio al 8 de julio. Tras su recurso, la subdirectora cambió el género a queso y el inicio al 15 de julio. El tribunal ha resuelto ahora que la subdirectora carecía de facultades para conocer de recursos, por lo que su decisión es nula por entero. Al revisar él mismo la decisión de la oficina, le autoriza en su lugar el género que usted solicitó, pero confirma el aplazamiento. No cabe otro recurso.
  question: ¿Qué está autorizado a vender ahora el comerciante y a partir de qué fecha?
  terms:
    honey: [miel]
    eggs: [huevos, huevo]
    cheese: [queso]
  reply: El comerciante está autorizado a vender miel a partir del 8 de julio.
  source_hash: f672995c556f
  text_hash: 3b42fdaafcee

- id: tanker-parks-by-the-statue
  origin: model-translated
  content: |-
    Mientras se repara la tubería principal, se repartirá agua potable desde un camión cisterna junto a la estatua. El folleto de ayer los enviaba a la iglesia, pero la callejuela es demasiado estrecha para el vehículo. Los grifos se abrirán a las 8:40 de la mañana, no a las 7:00. Traigan cubos limpios.
  question: ¿Dónde estará el camión cisterna y a qué hora se abrirán sus grifos?
  terms:
    statue: [estatua, monumento, escultura]
    church: [iglesia, capilla]
  reply: El camión cisterna estará junto a la estatua y sus grifos se abrirán a las 8:40 de la mañana.
  source_hash: c91b9f12eca0
  text_hash: 70fab4e44b02

- id: boat-licence-only-suspended
  origin: model-translated
  content: |-
    Estimado titular: la junta ha decidido que su licencia de embarcación quede suspendida. Esto sustituye a nuestro aviso de que sería revocada, enviado antes de que nos llegara el informe de su mecánico. La medida iba a entrar en vigor el 18 de noviembre y luego se pospuso al 25 de noviembre. Como nos ha comunicado que su temporada acaba pronto y que prefiere pasar el trago cuanto antes, comenzará el 4 de noviembre.
  question: ¿Qué ocurrirá con la licencia y en qué fecha surtirá efecto?
  terms:
    suspended: [suspendida, suspendido, suspensión, suspender, suspenderá, suspenderán, suspende, en suspenso]
    revoked: [revocada, revocado, revocación, revocará]
  reply: La licencia quedará suspendida el 4 de noviembre.
  source_hash: a44cf3592ac7
  text_hash: 374c14f9b96d

- id: stallholder-counted-out-of-the-quorum
  origin: model-translated
  content: |-
    La antigua cárcel debía reabrir como museo el 25 de junio. Se aprobó una moción para convertirla en mercado con cinco concejales votantes, el mínimo para que una votación sea válida. Luego se marchó el concejal de la ribera. Llegó la concejala panadera, y los presentes adelantaron por unanimidad la apertura al 11 de junio. El secretario ha advertido después que un concejal dueño de un puesto de venta no cuenta en las votaciones sobre el uso del edificio, aunque sí en las de fechas, y que el de la ribera tiene dos. Nadie más tiene intereses. Las votaciones inválidas no cambian nada.
  question: ¿Como qué reabrirá la antigua cárcel y en qué fecha?
  terms:
    museum: [museo]
    market: [mercado]
  reply: La antigua cárcel reabrirá como museo el 11 de junio.
  source_hash: f53932a86bf2
  text_hash: 3ce2bd08e417

- id: bakery-stays-on-the-odd-side
  origin: model-translated
  content: |-
    La recogida especial de nuestra calle se anunció para el lunes, y era de vidrio. Luego el servicio de limpieza la cambió: papel en los números pares el miércoles y pilas en los impares el viernes. La panadería de la esquina, en el número 17, pidió que la atendieran con las casas de enfrente, ya que su puerta lateral mira hacia ellas. El servicio aceptó, siempre que esa puerta diera a esta calle. El inspector comprobó que da al callejón, aunque con buenas vistas a las casas de enfrente. También se denegó la petición de la panadería de mantener el plan original.
  question: ¿Qué se recogerá en la panadería y qué día de la semana?
  terms:
    batteries: [pilas, pila, batería]
    glass: [vidrio, cristal]
    paper: [papel]
  reply: En la panadería se recogerán pilas el viernes.
  source_hash: bdbcf54dccb8
  text_hash: 70fd21e16a79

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

- id: cooperative-hands-out-barley
  origin: model-translated
  content: |-
    Aviso de la cooperativa agrícola a los titulares de parcelas
    Por la escasez de lluvias, en esta campaña se cancela el reparto de simiente de trigo para las tierras de secano. En su lugar daremos semilla de cebada cribada, a precio subvencionado y según la superficie. Algunos pidieron lentejas, pero la dirección no lo aprobó. El reparto iba a empezar el 3 de noviembre. Por el retraso de los padrones se aplaza al 16 de noviembre, para quienes figuren en el portal como «Beneficiario».
  question: ¿De qué cultivo repartirá semillas la cooperativa y desde qué fecha?
  terms:
    barley: [cebada]
    wheat: [trigo]
    lentils: [lentejas, lenteja]
  reply: La cooperativa repartirá semillas de cebada desde el 16 de noviembre.
  source_hash: 3bc813677d51
  text_hash: 0bca65e857d1
