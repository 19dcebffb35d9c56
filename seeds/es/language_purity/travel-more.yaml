- id: riverboat-berth-swings
  origin: model-translated
  content: |-
    Aún no hemos zarpado y ya me cae bien esta naviera fluvial. Llamaron para reconocer que el camarote que reservé tiene una gotera, y dormiré en una hamaca en cubierta. Sin que yo lo pidiera, me bajaron el pasaje de 50 a 35. Hasta me prestan un mosquitero.
  question: ¿Dónde dormirá el viajero y cuánto cuesta el pasaje?
  terms:
    hammock: [hamaca, chinchorro]
    cabin: [camarote, cabina]
  reply: El viajero dormirá en una hamaca y el pasaje cuesta 35.

  source_hash: 47fa490b9417
  text_hash: 6e6f6a24f266
- id: cruise-calls-at-the-island
  origin: model-translated
  content: |-
    Estimados pasajeros: el hielo ha cerrado el acceso al glaciar, por lo que nuestra excursión a tierra visitará una isla. Además, se adelanta del miércoles al martes. Algunos de ustedes han firmado una petición para ir al volcán el viernes. El capitán la ha leído con simpatía, pero no llevamos combustible suficiente. El sobrecargo presta prismáticos.
  question: ¿Qué se visitará en la excursión y qué día de la semana?
  terms:
    island: [isla, islote]
    glacier: [glaciar, ventisquero]
    volcano: [volcán]
  reply: En la excursión se visitará una isla el martes.

  source_hash: c64e0cfe1da2
  text_hash: eaaab5c2c11d
- id: lodge-sends-the-sledge
  origin: model-translated
  content: |-
    Saludos desde el refugio de montaña. Les dijimos que un tractor los recogería en la estación a las 15:20. Han cambiado el horario de su tren, así que la recogida será media hora más tarde. Y, con tanta nieve, lo que deben buscar es un trineo. El conductor llevará pieles para las rodillas. La cena se servirá cuando lleguen.
  question: ¿Qué recogerá a los huéspedes en la estación y a qué hora?
  terms:
    sledge: [trineo]
    tractor: [tractor]
  reply: Un trineo recogerá a los huéspedes en la estación a las 15:50.

  source_hash: 494e2fcebbcf
  text_hash: f5feb460f7f2
- id: voucher-spent-on-the-outward-leg
  origin: model-translated
  content: |-
    Su vuelta estaba reservada en autocar, por 90. Usted pidió cambiar al tren nocturno, por 130, o al avión, por 110, si podía aplicarle su vale; sin el vale no quería volar a ningún precio. El vale sirve para cualquier vuelo y no ha caducado. Por eso ya estaba emitiendo el billete aéreo cuando vi que el vale se canjeó en su viaje de ida, y solo puede usarse una vez. La aerolínea ofreció igualar el precio de todos modos. He seguido sus instrucciones al pie de la letra, y quedaban literas.
  question: ¿En qué medio volverá el cliente y a qué precio?
  terms:
    train: [tren, ferrocarril]
    coach: [autocar, autobús, bus, ómnibus]
    plane: [avión, vuelo]
  reply: El cliente volverá en el tren nocturno por 130.

  source_hash: 734babc82b5d
  text_hash: 842d476da96f
- id: campsite-review-edited-thrice
  origin: model-translated
  content: |-
    Reservamos 4 noches en una parcela junto al estanque. Días antes de salir nos dijeron que estaba inundada y nos pasaron a la colina, alargándonos la estancia a 7 noches como disculpa.
    Actualización: ahora nos ofrecen el bosque, y hemos aceptado.
    Actualización: el estanque ha bajado. Nos ofrecieron recuperar nuestra parcela si renunciábamos a todas las noches gratis, o aquella a la que nos pasaron primero si renunciábamos solo a dos. El bosque está cerrado por riesgo de incendio. Nos negamos a perder todas las noches gratis, así que aceptamos la otra oferta.
  question: ¿Dónde acampará quien escribe la reseña y cuántas noches?
  terms:
    hill: [colina, cerro, loma, ladera]
    pond: [estanque, charca]
    forest: [bosque]
  reply: Acampará en la colina durante 5 noches.
  source_hash: 3a397ad61bdd
  text_hash: 7da810821227
