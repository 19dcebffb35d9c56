- id: twins-talks-change-hands
  origin: model-translated
  content: |-
    Maestra: Para las exposiciones de naturaleza, la gemela mayor tiene la ballena, el 10 de marzo. La menor tiene la araña, dos días después que su hermana. El niño nuevo tiene el murciélago, el 17 de marzo.
    Madre de las gemelas: A mi hija le aterra su tema y no puede ni mirar las fotos. Hablo de la que recibió el de ocho patas.
    Maestra: Puede intercambiar el tema con su hermana. Cada alumna conserva su fecha.
    Padre de las gemelas: La que ahora tiene el bicho va al dentista ese día. ¿Podría cambiar la fecha con el niño nuevo?
    Maestra: Sí, solo las fechas.
    Padre del niño nuevo: No estará listo tan pronto. Le vale cualquier día menos el primero.
    Maestra: Entonces se anula ese cambio, y en su lugar las hermanas se intercambian las fechas.
    Secretaría: En nuestro registro figuraba al revés el orden de nacimiento de las gemelas. ¿Altera eso el reparto?
    Maestra: En absoluto. Se lo pregunté a ellas mismas.
    Padre del niño nuevo: A él le encantaría el de la tela, si queda libre.
    Madre de las gemelas: La que lo tiene se quedaría encantada con el de él.
    Maestra: De acuerdo, solo los temas.
    Padre de las gemelas: El dentista ha cancelado, así que las niñas podrían volver a sus primeras fechas. Perdón, no hagan caso: la cita que canceló era la mía.
    Maestra: No hago caso. La lista va ya a la pared.
  question: ¿De qué animal hablará la gemela mayor y en qué fecha?
  terms:
    bat: [murciélago]
    whale: [ballena]
    spider: [araña]
  reply: La gemela mayor hablará del murciélago el 12 de marzo.

  source_hash: ba5ecc43b178
  text_hash: b2f52cfc7833
- id: fair-takings-choose-the-playground
  origin: model-translated
  content: |-
    Directora: El consejo de padres acordó gastar el beneficio de la feria en lo más caro que cubra por completo: un tobogán de 1500, un columpio de 1200 o un arenero de 900. Lo que sobre irá a la biblioteca. La rifa no entra en esto, pues siempre paga el viaje de fin de curso.
    Tesorero: En las latas hay 1900 y los gastos fueron 300. Sale el tobogán, con 100 para la biblioteca.
    Puesto de pasteles: ¿Esos 1900 incluyen el cambio que nos dio para empezar?
    Tesorero: Vaya, pues sí. Eran 400 en total, prestados por el conserje, y tengo que devolvérselos.
    Directora: Entonces es el columpio, sin que sobre nada.
    Vendedora de la rifa: Siento complicarlo más, pero vacié mi lata con las demás. Tenía 300, y nada de eso era cambio prestado.
    Bibliotecaria: Pues bajamos al arenero. ¿O prefieren olvidarse del patio y darme esos 300?
    Directora: Buen intento, pero el dinero de la rifa va adonde siempre.
    Panadero: Los 300 de gastos incluyen mi factura de 120. Rómpanla, que no quiero cobrar.
    Tesorero: Mil gracias. Aún no la había pagado, así que es otro tanto de beneficio.
    Abuelo: Y yo prometí igualar lo que recaudara el puesto de pasteles. ¿Cuánto fue?
    Puesto de pasteles: Al final había 390 en nuestra lata, de los que 50 eran el cambio inicial.
    Abuelo: Pues igualo la recaudación real, y acabo de enviar el dinero. Cuéntenlo como parte de la feria.
    Conserje: Si con eso los niños tuvieran el tobogán, yo podría esperar un año a cobrar mi préstamo.
    Directora: Es muy generoso, pero una deuda es una deuda se pague cuando se pague, y sigue descontada.
    Proveedor: Nuestro tobogán baja una décima parte a partir del mes que viene.
    Directora: El consejo dijo los precios de este mes, y hago el pedido hoy.
  question: ¿Qué se comprará para el patio y cuánto quedará para la biblioteca?
  terms:
    swing: [columpio, hamaca]
    slide: [tobogán, resbaladilla]
    sandpit: [arenero, cajón de arena]
  reply: Se comprará un columpio y quedarán 160 para la biblioteca.

  source_hash: f0126f865952
  text_hash: 08fafb0a2c4c
- id: younger-class-outing-traded
  origin: model-translated
  content: |-
    Directora: Para las excursiones, la clase de los pequeños va a la granja y la de los mayores, al castillo. El autocar de los pequeños sale a las 8:30, y el otro, tres cuartos de hora después.
    Maestro de los mayores: Los míos ya vieron esas mazmorras el año pasado. El faro nos ha ofrecido una visita, y me gustaría aceptarla.
    Directora: Aprobado. Conserve la reserva que deja, por si alguien la necesita.
    Enfermera escolar: Uno de los pequeños tiene una fuerte alergia al heno y no debe acercarse a los animales.
    Directora: Entonces esa clase se queda con la reserva sobrante. Su autocar tendrá que salir a las 8:10.
    Conductor: Anotado. Los mayores conservan la salida que tenían al principio.
    Maestra de los pequeños: Acabo de saber que nuestro nuevo destino ha cerrado la rampa, y tengo una alumna en silla de ruedas.
    Maestro de los mayores: El nuestro tiene ascensor, aunque parezca mentira. Te lo cambio, y los míos que aguanten repetir. Pero solo el destino, porque no puedo llegar antes.
    Directora: Cambio aprobado.
    Secretario: El sitio del ascensor no admite a nadie temprano. Quienes lo visiten deben salir veinte minutos después que el otro autocar.
    Conductor: Que sean veinticinco, para que pueda despejar la entrada.
    Directora: Haremos lo que dice el conductor.
    Una madre: Me dicen que han reabierto la rampa. ¿Anula eso el cambio?
    Directora: Las cartas ya se han enviado, así que no se cambia nada más.
  question: ¿Adónde irá la clase de los pequeños y a qué hora saldrá su autocar?
  terms:
    lighthouse: [faro]
    farm: [granja, finca, rancho]
    castle: [castillo, fortaleza, alcázar]
  reply: La clase de los pequeños irá al faro y su autocar saldrá a las 9:40.
  source_hash: ef73171c7a64
  text_hash: 883d572aefa8
