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
