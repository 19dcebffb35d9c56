- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    El lunes se cortará el agua en todo el edificio para cambiar la llave general. El aviso anterior decía el jueves, pero la fuga ha empeorado y el fontanero no quiere esperar. Llenen algunas botellas el domingo por la noche. La escalera se limpiará el miércoles, como de costumbre.
  question: ¿Qué día de la semana se cortará el agua?
  source_hash: eb62cb24b81f
  text_hash: 6189f4baf5f7

- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    Estimado inquilino: cuando nos comunicó su marcha, acordamos que devolvería las llaves el 31 de agosto. Después ha pedido quedarse hasta el 15 de septiembre o, en su defecto, hasta el 6 de septiembre. Trasladé ambas peticiones a la propietaria, que lo comprende, pero ya ha firmado con una familia que llega el 3 de septiembre y no puede conceder ninguna. La fianza se le devolverá a más tardar el 20 de septiembre.
  question: ¿En qué fecha debe devolver las llaves el inquilino?
  source_hash: 577a443488d4
  text_hash: f883141a057e

- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    El fondo alcanza para una sola obra este año. La junta había elegido antes el tejado. Una moción para hacer en su lugar las ventanas se aprobó por cinco votos contra cuatro. Se retiró una enmienda a favor de la caldera. La tesorera señaló entonces que uno de los que apoyaron la moción era inquilino y que solo votan los propietarios. Ese voto se anuló. Según los estatutos, una moción empatada decae y, según lo acordado en la última reunión, si se mantiene la elección anterior pero nadie la ha presupuestado aún, el dinero se destina al ascensor. El secretario informó de que no había llegado presupuesto alguno.
  question: ¿A qué se destinará el fondo este año?
  terms:
    roof: [tejado, techo, cubierta, azotea]
    windows: [ventanas, ventana, ventanal]
    boiler: [caldera, calefacción, calentador]
    lift: [ascensor, elevador]
  source_hash: 7f095a8168d0
  text_hash: d55c941129e6

- id: flat-viewing-after-the-nap
  origin: model-translated
  content: |-
    Hola, soy el agente inmobiliario. Ya sé que quedamos hoy a las 14:00 para la visita, pero el inquilino actual trabaja de noche y nos ha pedido que no llamemos al timbre antes de las 16:30. Tengo antes a otro cliente, así que nos vemos en el portal a las 17:15. Traiga un documento de identidad.
  question: ¿A qué hora es la visita?
  source_hash: '300e70529036'
  text_hash: a0bfb54a731c

- id: two-meters-two-readers
  origin: model-translated
  content: |-
    Conserje: El contador del gas se leerá el martes a las 8:30 y el de la luz el jueves a las 13:15.
    Inquilina: Por la tarde nunca estoy en casa. ¿Se puede cambiar esa?
    Conserje: Pueden venir el viernes a las 7:45.
    Inquilina: Perfecto. ¿Podría venir también el otro entonces?
    Conserje: Es otra compañía, lo siento. Su única alternativa es el miércoles a las 15:00.
    Inquilina: Pues déjelo, por el mismo motivo.
  question: ¿Qué día de la semana y a qué hora se leerá el contador del gas?
  source_hash: 893e80b8069b
  text_hash: 20ededdc25e4

- id: rent-offer-lapses-unsigned
  origin: model-translated
  content: |-
    En primavera le notificamos que su alquiler mensual subiría de 780 a 840 euros. Usted propuso 800. Le ofrecimos 815, a condición de que firmara un contrato más largo antes de acabar el mes pasado. Devolvió el contrato a tiempo, pero con la cláusula de duración tachada, y le dijimos de inmediato que no podíamos considerarlo una aceptación. Esa oferta ha caducado y nuestra notificación surte efecto. Debe modificar su orden bancaria de 815. Los 865 que mencionó nuestra recepcionista incluyen una plaza de garaje, que usted no alquila.
  question: ¿Cuántos euros al mes es el alquiler del inquilino a partir de ahora?
  source_hash: c52f7d65607e
  text_hash: 3bc0b2e0f561

- id: radiator-fitter-works-downwards
  origin: model-translated
  content: |-
    Administrador: El instalador empieza el lunes y hace un piso por día, de arriba abajo: el del pintor, el de la enfermera, el de los estudiantes, el del viudo y por último el de la panadera. Trabajará todos los días, fin de semana incluido, hasta terminar.
    Enfermera: A principios de semana duermo de día. ¿Puedo ser la última?
    Administrador: Puede, y todos los que iban detrás de usted se adelantan un día.
    Estudiante: Tenemos el doble de radiadores que los demás. ¿Lo ha tenido en cuenta?
    Instalador: No lo había hecho. Ese piso llevará dos días seguidos, y todos los posteriores se retrasan en consecuencia.
    Viudo: Me gustaría cambiar mi turno con la panadera, si ella quiere.
    Panadera: Quiero, salvo que así me toque el jueves, que es cuando llega la harina.
    Administrador: Entonces solo se hace si se cumple su condición, con el calendario tal como está en este momento. No volveremos sobre ello.
    Instalador: Me ha fallado el proveedor, así que empiezo un día más tarde. Mismo orden.
    Pintor: Mis radiadores se cambiaron el año pasado, así que en mi piso no hay nada que hacer.
    Instalador: Aun así tengo que cambiarle las válvulas, y eso lleva el día.
    Administrador: La revisión de chimeneas del sábado es una visita aparte y no afecta a nada de esto.
  question: ¿Qué día de la semana trabajará el instalador en el piso del viudo?
  source_hash: 83a4b685e85a
  text_hash: f7d8bf039e9c

- id: moving-back-after-the-flood
  origin: model-translated
  content: |-
    Jefe de obra: Este es el plan para su piso inundado. Todos los gremios trabajan los siete días de la semana. El yesero termina el 6 de julio. El yeso necesita luego cinco días completos de secado, y el pintor empieza al día siguiente y tarda tres días. El solador empieza al día siguiente de acabar el pintor y tarda dos días. La cocina se monta en un día, el siguiente a terminar el suelo. Puede volver a instalarse al día siguiente de acabar todos los trabajos.
    Inquilina: O sea, el 18 de julio. Mi habitación provisional está pagada hasta el 20 de julio.
    Yesero: He encontrado más podredumbre detrás de la bañera y acabaré dos días tarde.
    Jefe de obra: He alquilado una máquina secadora, que reduce el secado a tres días.
    Conserje: Los vecinos se quejaron del ruido de esa máquina en el otro piso inundado, y el propietario la ha prohibido en todo el edificio.
    Jefe de obra: Entonces la anulo.
    Pintor: Puedo traer a mi hermano y ahorrar un día.
    Jefe de obra: Sí, por favor.
    Solador: Sus tablas no me llegarán hasta la noche del 19 de julio, así que no puedo empezar antes de la mañana siguiente, por pronto que acabe el pintor.
    Inquilina: ¿Podría usar las tablas que se pidieron para el piso de arriba? Dicen que llegaron el 10 de julio.
    Jefe de obra: Me temo que son de otro grosor.
    Solador: Otra cosa. La cola de estas tablas necesita un día completo sin que nadie las pise después de que yo termine. El siguiente gremio puede entrar al día siguiente de ese.
    Montador de cocinas: A mí me va bien cualquier día. Incluso podría poner los muebles antes que el suelo y ahorrarles un día.
    Aseguradora: No lo aceptamos, porque las tablas deben pasar por debajo de los muebles. En cambio, renunciamos a la inspección final, que habría dejado fuera a la inquilina hasta el 27 de julio.
    Pintor: Mi hermano se ha roto la muñeca, así que al final son tres días.
    Inquilina: ¿Eso me cuesta otro día más?
    Jefe de obra: Compárelo con la espera de las tablas y verá. La aseguradora le ha prorrogado la habitación hasta el 31 de julio, pero puede instalarse en cuanto el plan lo permita.
  question: ¿Cuál es la primera fecha en que la inquilina puede volver a instalarse?
  source_hash: 19d1fd644c98
  text_hash: 0b71017ba594

- id: deposit-argued-line-by-line
  origin: model-translated
  content: |-
    Agente: Su fianza era de 1200 euros. El propietario propone retener 180 por limpieza, 240 por la moqueta del dormitorio, 90 por la puerta agrietada del horno y 60 por una llave que falta.
    Inquilina: La puerta del horno ya estaba agrietada cuando entré, y consta en el inventario. La moqueta ya era vieja. Devolví las dos llaves y me pasé dos días limpiando.
    Agente: El inventario sí menciona una grieta, así que se retira ese cargo.
    Propietario: La grieta del inventario está en la puerta de la nevera. Vuelva a poner el cargo.
    Agente: Repuesto, con mis disculpas. En cuanto a la moqueta, aceptaríamos dos tercios del importe.
    Inquilina: Yo pagaría un tercio y nada más.
    Propietario: Por acabar de una vez, renuncio a toda la limpieza si ella acepta hoy la cifra del agente para la moqueta.
    Inquilina: No la acepto. Pido que decida la mediadora.
    Conserje: Ha aparecido en mi buzón una llave con la etiqueta de ese piso. Debe de llevar semanas ahí.
    Agente: Entonces ese cargo desaparece, salvo que ya se haya cambiado la cerradura.
    Propietario: El cerrajero vino ayer, pero solo para el piso de enfrente, cuyo inquilino me debe 310.
    Mediadora: Mi decisión obliga a ambos. Las ofertas no aceptadas no cuentan. Por la moqueta, concedo el importe a medio camino entre la cifra rebajada del agente y la de la inquilina. El cargo de limpieza se reduce a la mitad. La puerta del horno se paga entera. Lo de la llave lo han resuelto las partes, y lo dejo como está.
    Inquilina: ¿Y los 35 que pagué de más por el agua? También querría intereses.
    Mediadora: El dinero del agua se sumará a la devolución. El contrato no prevé intereses.
    Propietario: Yo quiero además los 50 que me ha costado esta mediación.
    Mediadora: Cada parte asume sus gastos. El expediente queda cerrado.
  question: ¿Cuántos euros se devolverán en total a la inquilina?
  source_hash: 1602010feef8
  text_hash: 8d2893d24881
