- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Un diez para el autobús nocturno. Solo pagué por un asiento, pero el techo me regaló una ducha fría y la radio del conductor se encargó de que no perdiera ni un minuto durmiendo. Mi maleta hasta tuvo sus propias vacaciones en otra ciudad. Cuánta generosidad.
  question: ¿Disfrutó el pasajero del viaje?
  reply: No. Los elogios son sarcásticos, pues el techo goteaba, la radio le impidió dormir y su maleta se extravió.
  source_hash: 7ce3e4d0765a
  text_hash: b5e40d6aef2d

- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Vaya recibimiento. Llegamos con cuatro horas de retraso y empapados, y la dueña se levantó de la cama, calentó una sopa y nos secó las botas junto a la estufa. Se negó a cobrarnos nada por ello. Increíble. Hemos reservado la misma habitación para la primavera.
  question: ¿Están contentos los huéspedes con la pensión?
  reply: Sí. El elogio es sincero, pues la dueña los atendió con amabilidad y han vuelto a reservar.
  source_hash: cb6ed836c786
  text_hash: 664de71dc1a3

- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Bueno, primo, gracias a ti y a tus vacaciones en velero, ningún otro viaje tendrá ya comparación. Jamás volveré a mirar el mar de la misma manera. Apenas dormí, me olvidé por completo de comer y, una semana después, todavía siento moverse la cubierta. El médico dice que se me pasará cuando logre retener la comida. Tu patrón me ha mandado las fechas del año que viene, y le he pedido que me borre de su lista.
  question: ¿Le gustaría a quien escribe repetir las vacaciones en velero?
  reply: No. Se mareó de verdad y ha pedido al patrón que lo borre de su lista.

  source_hash: f0671b2a9485
  text_hash: 5eb67b496561
- id: spa-town-has-a-good-exit
  origin: model-translated
  content: |-
    Me preguntabas si la villa termal merece dos de tus cinco días. Tiene muchos méritos. Sobra sitio para aparcar, la fuente a veces funciona y el museo se puede ver a fondo mientras alguien espera fuera con el motor en marcha. Sobre todo, tiene una carretera excelente hacia la costa, donde una vez pasé cinco días y habría querido diez.
  question: ¿Cree quien escribe que sería mejor pasar en otro lugar los días previstos para la villa termal?
  reply: Sí. La villa solo recibe elogios muy pobres, y lo mejor que tiene es la carretera hacia la costa.

  source_hash: 716c28094584
  text_hash: e81384f1f817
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
  question: ¿Tendrá el grupo que buscar otro lugar para pasar la noche?
  reply: No. Solo se niega oficialmente, y ha preparado un cuarto caliente, colchones y comida para los nueve.

  source_hash: 1a0a16bdc355
  text_hash: 11a6c4b04427
- id: thanks-for-holding-the-coach
  origin: model-translated
  content: |-
    Gerente de la agencia: Solo para el personal, por favor. Hemos recibido esta tarjeta de la señora mayor del circuito de los lagos: «Debo agradecer a su conductor que esperara con tanta paciencia en la parada de medianoche, cuando volví con veinticinco minutos de retraso. Más de uno habría arrancado y dejado a una anciana en una gasolinera. Les contaré a todas mis amigas qué clase de empresa son ustedes». ¿Es muy grave?
    Primer conductor: Grave. Conté mal y salí puntual. Me enteré en el hotel, y desde entonces no duermo.
    Abogada de la empresa: Es la carta más gélida que he leído este año. Va a demandarnos. Ofrézcanle hoy mismo el reembolso completo.
    Guía: El estudiante que dejamos en esa misma parada en mayo escribió casi lo mismo, y su siguiente carta vino de un abogado.
    Segundo conductor: ¿Fue el martes? Yo entré en esa plaza pocos minutos después de que te fueras, con el autobús de refuerzo, mismos colores, rumbo al mismo hotel. Subió una señora a oscuras con las gafas en la mano, susurró que sentía mucho habernos hecho esperar y se durmió en la tercera fila. La tomé por una de los míos. Por la mañana me dio una palmadita en el brazo y un tarro de miel por no haberme enfadado.
    Recepcionista del hotel: Los dos autobuses se descargaron a la vez, así que su maleta estaba en el vestíbulo con las demás. En el desayuno me dijo que su conductor era el más amable del mundo y que la gente se ve muy distinta de noche. Ninguno de nosotros dijo nada.
    Abogada de la empresa: Puede haberlo deducido después.
    Gerente de la agencia: La tarjeta venía con una reserva para el otoño, para ella y tres amigas, a condición de que les toque el mismo conductor. A ver a cuál de los dos mando.
  question: ¿Cree la señora que su autobús la esperó?
  reply: Sí. Su agradecimiento es sincero, pues subió a oscuras a un autobús idéntico y nunca supo que el suyo se había ido.
  source_hash: 17e20526e435
  text_hash: 582edef84581

- id: sands-are-lovely-at-three
  origin: model-translated
  content: |-
    Encargada del albergue: Dos grupos quieren cruzar mañana a pie el arenal hasta la isla. Se tarda dos horas. El tablón de nuestra entrada dice que el arenal está seco de 12:00 a 17:00.
    Jefe de exploradores: Nosotros salimos a las 09:30, con veinte niños.
    Recién casada: Nosotros pensábamos a las 14:00, después de comer con calma.
    Encargada del albergue: Ya les he dicho a los exploradores que están locos. El viejo pescador está en este grupo, que opine él.
    Pescador: Ese tablón lleva sin cambiarse desde la semana pasada. Resten cuatro horas a las dos cifras. Uno de esos grupos acabará cansado, embarrado y harto de sí mismo, y yo no me cambiaría por ellos ni cobrando, pero así son las caminatas. El otro ha elegido una hora muy bonita. Puede que noten el suelo un pelín húmedo. Hace dos años una pareja escogió más o menos la misma marea, y llegamos a recuperar una de las mochilas.
    Recién casada: Un poco de humedad da igual, llevamos buenas botas. ¡Pobres exploradores!
  question: ¿Cree el pescador que el plan de los recién casados es peligroso?
  reply: Sí. El arenal está seco en realidad de 08:00 a 13:00, así que hablar de humedad significa que saliendo a las 14:00 podrían ahogarse.

  source_hash: 6b75798d05d2
  text_hash: f58d7c5c8286
- id: one-star-to-keep-them-away
  origin: model-translated
  content: |-
    Autor de la reseña: Una estrella para la posada del extremo norte de la isla. Ni se acerquen, sobre todo en la primera quincena de septiembre. Solo se oye el mar, el pescado es lo que hayan sacado esa mañana y la dueña se acuerda de tu nombre, lo cual es una intromisión. La habitación 4 es la peor, porque la puesta de sol te da en los ojos. Vayan todos al hotel grande del extremo sur. Tiene una cola preciosa.
    Viajera: Gracias por el aviso. Yo también lo pasé mal en una posada de allí: chinches, y me cobraron dos veces. Jamás volveré.
    Vecino de la isla: Esa era la del puerto, que ya cerró. La del norte solo tiene seis habitaciones y estaba medio vacía hasta que una revista habló de ella la primavera pasada.
    Autor de la reseña: Un artículo vergonzoso. Debieron callarse hasta la última palabra.
    Otro viajero: ¿En qué quedamos? Estaba a punto de reservar para el 5 de septiembre.
    Autor de la reseña: Le ruego que no lo haga. Hablo por larga y amarga experiencia.
    Dueña de la posada: Lamentamos que un huésped quede descontento. Ignoro quién ha escrito esto, pues la única persona que ha ocupado la habitación 4 a principios de septiembre en los últimos catorce años es un señor muy callado que llora cuando zarpa el transbordador. Este año llamó demasiado tarde, y tuve que decirle que es el primero de la lista de espera si alguien cancela.
    Autor de la reseña: Parece un necio. A quienes ya han reservado: he oído que quizá también haya ratas.
  question: ¿Refleja la reseña lo que su autor opina de verdad de la posada del norte?
  reply: No. Es el fiel cliente de la habitación 4 y la desprestigia para que alguien cancele y quede una habitación libre.
  source_hash: 11a2d0024bb4
  text_hash: fd7b09fea156

- id: guest-really-has-a-hotel
  origin: model-translated
  content: |-
    Tío: Me dicen que vienes al congreso. Te quedas con nosotros, la cama está hecha
    Sobrino: Gracias, tío, pero no quiero ser una carga
    Tío: ¡Faltaría más! Ni hablar de dormir en un hotel teniendo aquí la casa de tu tío
    Sobrino: Te lo agradezco de corazón, y no lo digo por cumplir ni para que insistas. La empresa pagó el hotel y nos obliga a dormir allí con la delegación, así que esta vez no me quedo con vosotros. Paso a tomar café y me vuelvo
    Tío: Qué remedio, café entonces ☕
  question: ¿Dormirá el sobrino en casa de su tío?
  reply: No. Su negativa va en serio, pues la empresa lo obliga a dormir en el hotel y solo irá a tomar café.
  source_hash: fe714e215784
  text_hash: 99c0c0f711b3
