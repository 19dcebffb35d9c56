- id: window-cleaners-from-above
  origin: model-translated
  content: |-
    Los limpiacristales vendrán el jueves, así que ya no los esperen el lunes. Esta vez se colgarán de cuerdas, pues los nuevos parterres no dejan sitio para las escaleras que pensaban usar. No se asusten si ven una cara por fuera del cuarto piso.
  question: ¿Qué usarán los limpiacristales para llegar a las ventanas y qué día de la semana vendrán?
  terms:
    rope: [cuerda, soga, cable]
    ladder: [escalera]
  reply: Los limpiacristales vendrán el jueves y usarán cuerdas para llegar a las ventanas.

  source_hash: d9608fc11841
  text_hash: c5a8604dcf8f
- id: lampshades-travel-in-straw
  origin: model-translated
  content: |-
    Compradora: La cristalería extranjera iba a embalar nuestras pantallas de lámpara con espuma, en 80 cajas. Abajo va su respuesta a mi queja.
    Cristalería: Como deseen, usaremos paja. Ocupa menos de lo que parece, y bastarán 64 cajas. Nuestra comercial está de permiso y escribo con diccionario, así que respondan en polaco, por favor.
    Almacenero: ¿No podrían usar serrín?
    Compradora: Lo pregunté, y la aduana no lo deja pasar. Aceptamos su oferta.
  question: ¿Con qué se embalarán las pantallas y cuántas cajas habrá?
  terms:
    straw: [paja, heno]
    foam: [espuma, gomaespuma]
    sawdust: [serrín, aserrín, viruta]
  reply: Las pantallas se embalarán con paja, en 64 cajas.

  source_hash: 8cceb0f5bb02
  text_hash: e9de8d12cf3d
- id: waiters-spared-the-cape
  origin: model-translated
  content: |-
    Equipo: la primera idea de la dueña para el nuevo uniforme fue un chaleco. Tras un viaje al extranjero prefirió una capa, hasta que vio a uno de ustedes servir sopa con ella puesta. Ha vuelto a su primera idea y ya se ha hecho el pedido. Empezarán a usar la prenda el 15 de enero. El estreno iba a ser el 8 de enero, y durante un tiempo pareció que sería el 29 de enero, pero la costurera ha contratado ayuda.
  question: ¿Qué prenda llevará el personal y en qué fecha empezará a usarla?
  terms:
    waistcoat: [chaleco]
    cape: [capa, capote, manto]
  reply: El personal empezará a llevar chaleco el 15 de enero.

  source_hash: d36c7705254e
  text_hash: a4336e453d8a
- id: fruit-picker-has-two-bosses
  origin: model-translated
  content: |-
    Llamo de la finca. Según su contrato, empieza el lunes con las manzanas. Tengo entendido que mi hermano le llamó para decirle que peras, empezando el martes, y luego mi mujer para decirle que melocotones, empezando el jueves. Le explico cómo es. Él decide los cultivos y ella lleva el calendario, así que normalmente valdría la fruta que dice él y el día que dice ella. Pero llevan todo el mes sustituyéndose, y cada uno tiene la última palabra en la tarea del otro. Guíese por eso, diga lo que diga el contrato, y traiga sombrero.
  question: ¿Qué fruta recogerá el temporero y qué día de la semana empieza el trabajo?
  terms:
    peaches: [melocotones, melocotón, durazno]
    apples: [manzanas, manzana]
    pears: [peras, pera]
  reply: El temporero empezará el martes recogiendo melocotones.

  source_hash: b7d58aad30fe
  text_hash: b4fcb020ac4a
- id: buyer-abroad-means-her-own-clock
  origin: model-translated
  content: |-
    La llamada de nuestro taller con la compradora extranjera estaba fijada a las 9:00, para enseñarle las mantas. Su asistente escribe:
    «Ahora quiere ver las cortinas, a las 15:00 de aquí, donde vamos dos horas por delante de ustedes. Si aún no están tejidas, enseñen las almohadas; si están tejidas pero sin teñir, las verá tal cual. Confirmen en sueco, por favor, pues ella misma lee las respuestas».
    La tela salió ayer del telar y el tintorero no la ha tocado. Las almohadas están terminadas y lucen mucho más, pero haremos lo que pide.
  question: ¿Qué artículos se enseñarán en la llamada y a qué hora, según el reloj del taller?
  terms:
    curtains: [cortinas, cortina]
    blankets: [mantas, manta, cobija, frazada]
    pillows: [almohadas, almohada, cojín]
  reply: En la llamada se enseñarán las cortinas a las 13:00.
  source_hash: 08d1badfdfde
  text_hash: 3cbb81b904c5
