- id: spa-town-has-a-good-exit
  origin: model-translated
  content: |-
    Me preguntabas si la villa termal merece dos de tus cinco días. Tiene muchos méritos. Sobra sitio para aparcar, la fuente a veces funciona y el museo se puede ver a fondo mientras alguien espera fuera con el motor en marcha. Sobre todo, tiene una carretera excelente hacia la costa, donde una vez pasé cinco días y habría querido diez.
  question: ¿Desaconseja quien escribe la estancia en la villa termal?
  reply: Sí. La villa solo recibe elogios muy pobres, y lo mejor que tiene es la carretera hacia la costa.

  source_hash: ab61f6f395ac
  text_hash: 720f839de23c
- id: ferry-small-matter-is-small
  origin: model-translated
  content: |-
    Agente de viajes: Tengo entendido que hubo «un ligero retraso» en el transbordador. El último cliente que me dijo eso había dormido en un bote salvavidas. ¿Cómo fue de verdad? Puedo presentar una reclamación.
    Cliente: Fue una pequeña molestia. Estuvimos un ratito parados en el puerto, y hubo algunos comentarios entre los pasajeros.
    Agente de viajes: Ay, madre. ¿Cuántas horas?
    Cliente: Un cuarto de hora. Los comentarios eran sobre una foca. Llegamos al tren con tiempo para un café.
  question: ¿Considera el cliente que el retraso fue insignificante?
  reply: Sí. Sus palabras suaves son literales, pues el retraso fue de quince minutos y llegó al tren de sobra.

  source_hash: 21b1950ae1df
  text_hash: ca883b8d3e59
- id: never-flying-but-the-train
  origin: model-translated
  content: |-
    Sobrina: Ven a mi boda, tía, por favor. Son solo dos horas de vuelo.
    Tía: Yo no pongo un pie en un avión ni por ti ni por nadie, así que deja de mandarme tarifas. Mi asiento, que lo use tu madre. Y a quien eligió un pueblo al que se llega con tres trenes y un barco nocturno debería darle vergüenza.
    Sobrina: Lo entiendo. Te mandaremos un video.
    Tía: Mándalo, que desde la primera fila nunca oigo nada. ¿Sabes lo que cobran por una litera de abajo? Y encima me dijeron que no me lo devuelven si ustedes se echan atrás.
  question: ¿Piensa la tía asistir a la boda?
  reply: Sí. Solo se niega a volar, y está claro que ha reservado litera en el barco y cuenta con la primera fila.

  source_hash: a41f88798099
  text_hash: 530ab2bdc63f
- id: hut-warden-has-no-beds
  origin: model-translated
  content: |-
    Habla el guarda del refugio. Vienen sin reserva, son nueve y llaman al anochecer en plena ventisca. El refugio está lleno. La semana pasada le negué la entrada a un ministro, y nadie va a decir que hago excepciones, así que ni figurarán en mi registro ni les aceptaré dinero. Cambiando de tema, el secadero se ha calentado por error y algún idiota lo ha dejado lleno de colchones. Yo estaré demasiado ocupado contando nueve cuencos para ver quién usa la puerta lateral.
  question: ¿Deja el guarda al grupo sin techo esa noche?
  reply: No. Solo se niega oficialmente, y ha preparado un cuarto caliente, colchones y comida para los nueve.
  source_hash: 57669bc7a962
  text_hash: 97697450905f
