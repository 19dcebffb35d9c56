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
