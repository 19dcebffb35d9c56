- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Oficina del puerto: Debido al fuerte viento, su barco a la isla saldrá el miércoles a las 11:25 en lugar del lunes a las 8:15.
    Oficina del puerto: Corrección: nuestro mensaje debía decir el jueves a las 9:50.
    Pasajera: El tablón del muelle dice el sábado a las 16:40. ¿Es el nuestro?
    Oficina del puerto: Ese es el barco de vuelta. Ahora bien, nuestra corrección solo acertaba a medias. No había motivo para tocar el día que anunciamos al principio como sustituto, pero la hora corregida se mantiene. Disculpe el lío.
  question: ¿Qué día y a qué hora sale el barco hacia la isla?
  source_hash: 68cc990243c1
  text_hash: 7e0a7f91c6f8

- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Viajeros del autobús nocturno a la costa: en sus billetes figura el andén C4, que está cerrado por obras de asfaltado. Diríjanse con su equipaje al andén A17, donde el conductor revisará sus billetes. No hagan cola en el andén A12, reservado al servicio del aeropuerto, ni en el D9, que es solo de llegadas.
  question: ¿De qué andén sale el autobús nocturno a la costa?
  source_hash: 663b490d061e
  text_hash: dd70ae0d60e3

- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Hola a todos: el refugio por fin ha contestado sobre nuestra noche allí, que yo había reservado para el 14 de julio. El guarda escribe: «Una tormenta se llevó parte del tejado, así que he pasado a su grupo al 21 de julio. Si les resulta imposible, también tengo camas el 28 de julio. Respondan en sueco, por favor, porque mi compañera lleva las reservas y no lee otro idioma». Les he dicho que nos va bien la primera de esas opciones. Necesito la parte de cada uno antes del 30 de junio.
  question: ¿En qué fecha se alojará el grupo en el refugio?
  source_hash: 95f8b22727e2
  text_hash: 77e48ec38468

- id: airport-driver-follows-the-flight
  origin: model-translated
  content: |-
    Buenas noches, soy su conductor para el aeropuerto. Lo tenía apuntado para el domingo a las 21:30, pero su agencia me dice que la aerolínea lo ha cambiado a un vuelo de mañana. Así que estaré delante de su hotel el lunes a las 6:40. Es una furgoneta plateada y caben los esquís.
  question: ¿Qué día de la semana y a qué hora recogerá el conductor al viajero?
  source_hash: e036b8496ebe
  text_hash: 25b8eb7323cc

- id: strike-called-off-at-breakfast
  origin: model-translated
  content: |-
    El folleto prometía que llegaríamos a la capital en tren. Luego se anunció una huelga y la agencia nos reservó un autobús. Cuando se inundó la carretera de montaña, se habló de bajar por la costa en barco. Esa misma mañana se desconvocó la huelga y acabamos viajando tal como se anunciaba, salvo una pareja que se había puesto nerviosa y ya se había ido en taxi. Un diez a nuestra guía por mantener la calma.
  question: ¿En qué medio de transporte llegó a la capital quien escribe la reseña?
  terms:
    train: [tren, ferrocarril]
    bus: [autobús, bus, autocar, ómnibus, camión, colectivo, guagua]
    boat: [barco, ferri, ferry, transbordador, barca, lancha, buque]
    taxi: [taxi]
  source_hash: bbaad479fd5c
  text_hash: 0d2746903220

- id: sleeper-crosses-midnight-and-a-border
  origin: model-translated
  content: |-
    No vengas a la estación el viernes a las 21:50 como habíamos quedado. Saqué esa hora del billete, que creía que mostraba tu hora local, pero muestra la mía, y allí van una hora por delante. Encima llevamos tres horas de retraso. Espera, acaba de pasar el revisor: hemos recuperado media hora y no recuperaremos más. Dice que quienes van a la costa perderán el enlace de las 23:15 y los pondrán en el del domingo a las 6:05, pero no es mi caso.
  question: ¿Qué día de la semana y a qué hora, según el reloj del destinatario, llegará el tren?
  source_hash: deb6cd4418e4
  text_hash: 92926f211062

- id: excursion-everybody-can-do
  origin: model-translated
  content: |-
    Hola, soy su guía, llamo por lo de mañana. En la votación ganó la cueva, seguida de la cascada, el lago y el viñedo, y dije que haríamos la más votada que pudiera hacer todo el mundo. La ganadora tiene escaleras de mano, imposibles para el señor del bastón. Se ofreció a quedarse, pero no lo acepto. La segunda estaba cerrada, ha reabierto esta mañana y solo se llega por esas mismas escaleras. La tercera requiere el microbús, que ya está reparado, pero tiene catorce plazas, y conmigo somos quince. Un solo viaje, dice el conductor. La otra no tiene esas pegas.
  question: ¿Adónde irá el grupo mañana?
  terms:
    cave: [cueva, caverna, gruta]
    waterfall: [cascada, catarata, salto de agua]
    lake: [lago, laguna]
    vineyard: [viñedo, viña]
  source_hash: d5dae0029cbe
  text_hash: 8c54edce0a7c

- id: island-crossing-counted-twice
  origin: model-translated
  content: |-
    Organizadora: Propongo que los senderistas crucen a la isla el 6 de mayo y los ciclistas el 9 de mayo. No hay nada acordado hasta que el barquero acepte.
    Barquero: La segunda fecha me va bien, así que queda acordada. La primera no, porque están pintando la barca. Podría llevar a ese grupo el 11 de mayo.
    Organizadora: Aceptado, gracias.
    Posadera: Tengo la casa llena por una boda. ¿Podrían venir los senderistas el 16 de mayo?
    Barquero: Por mí, bien. Y tengo que pasar las bicicletas al 12 de mayo, cuando tendré un ayudante.
    Organizadora: Acordados los dos cambios. La furgoneta con el equipaje de los senderistas cruza el 15 de mayo.
    Posadera: Lamento decir que se ha suspendido la boda, así que tengo habitaciones todo el mes.
    Barquero: Entonces el grupo al que dije que no al principio no tiene por qué esperar tanto. Eso sí, la pintura se ha retrasado, así que sería tres días después de la primera fecha que acordamos para ellos. A los otros podría llevarlos el día anterior.
    Jefe de los senderistas: ¿Eso nos deja el 9 de mayo? Yo preferiría el 18 de mayo.
    Organizadora: Está contando desde una simple propuesta, y no podemos esperar tanto como querría. Queda acordada la nueva fecha del barquero para ustedes. Pero la isla solo tiene un guía, así que querría que los otros cruzaran seis días después de ustedes, no el día anterior.
    Barquero: Que sean cinco días y trato hecho.
    Organizadora: Cinco, pues. La furgoneta del equipaje sigue el 15 de mayo, hagan lo que hagan los pasajeros.
  question: ¿En qué fecha cruzarán los ciclistas a la isla?
  source_hash: 96fba91311c7
  text_hash: 03954c1f0de7

- id: river-cruise-cabin-with-a-bath
  origin: model-translated
  content: |-
    Sobrecargo: Estos son los camarotes de su grupo. Los abuelos tienen el A3, los recién casados el B11, los estudiantes el C8 y la viuda el B6. El primero está en la cubierta de arriba y el tercero en la de abajo, por donde se embarca. Los otros dos están en medio.
    Jefa de grupo: El abuelo se ha lesionado la cadera y no puede con ninguna escalera. Intercambie su camarote con el de la cubierta de embarque, por favor.
    Sobrecargo: Hecho.
    Jefa de grupo: La viuda me envía esto para usted: «Duermo mal y me dicen que el mío está junto a la sala de máquinas. ¿Podría quedarme con el camarote que acaban de dar a los jóvenes? Contésteme en griego, por favor, que no está mi nieto para traducirme».
    Sobrecargo: Los estudiantes aceptan cambiar con ella, así que también está hecho.
    Jefe de máquinas: El ascensor de pasajeros está reparado y llega a todas las cubiertas.
    Jefa de grupo: Entonces los abuelos querrían recuperar su primer camarote, por las vistas. Quien esté ahora en él puede quedarse con el que ellos dejan.
    Sobrecargo: La ocupante actual acepta, siempre que el camarote que reciba tenga bañera y no esté junto a la sala de máquinas. Si no, ella no se mueve, y ellos tampoco.
    Gobernanta: Los únicos camarotes con bañera son el A3, el B11 y el C2. Los demás tienen ducha. Mi lista de la temporada pasada le atribuía una al C8, pero se quitó en la reforma.
    Jefa de grupo: Los recién casados dicen que ella puede quedarse con el suyo, y que ellos irían al que dejan los abuelos.
    Sobrecargo: Eso cumpliría sus condiciones. Lo haré si los dos lo confirman antes de esta noche.
    Jefa de grupo: El marido confirma. Su mujer ha visto ahora el tamaño de los ojos de buey de ahí abajo y se niega.
    Sobrecargo: Entonces imprimo las llaves. El C2 lo ocupa otro grupo, antes de que alguien pregunte.
  question: ¿Qué camarote tendrán los abuelos?
  source_hash: ab784024826a
  text_hash: 57edbf19ccb1

- id: coastal-tour-loses-a-night
  origin: model-translated
  content: |-
    Agente de viajes: Aterrizan el lunes y pasan dos noches en la capital, luego tres en la montaña y luego dos en la costa. Los traslados son por la mañana. El vuelo en globo es al amanecer tras su segunda noche en la montaña, y el paseo en barco, la tarde del día en que llegan a la costa.
    Viajera: La aerolínea nos ha cambiado a un vuelo que aterriza un día después.
    Agente de viajes: Entonces quito una noche en la capital, y el resto sigue en los mismos días.
    Marido de la viajera: No, por favor, yo voy por la capital. Quítela de la costa.
    Agente de viajes: Muy bien. La capital conserva sus dos noches, y las etapas posteriores empiezan un día más tarde.
    Viajera: Unos amigos dicen que tenemos que ver el desierto. ¿Podríamos pasar una noche allí, justo después de la capital?
    Agente de viajes: Pueden, si renuncian a una en la montaña.
    Viajera: Hecho.
    Empresa de globos: No volamos en domingo. Si una reserva cae ese día, subimos a los clientes un amanecer antes, siempre que hayan dormido en la montaña la noche anterior. Si no, les devolvemos el dinero.
    Empresa de barcos: Nosotros, por nuestra parte, cerramos el viernes.
    Marido de la viajera: Pensándolo bien, preferiría hacer el desierto después de la montaña y no antes.
    Agente de viajes: El campamento del desierto está lleno esa noche, así que el orden queda como estaba. Ya está todo emitido, y vuelven a casa el lunes, como siempre estuvo previsto.
  question: ¿Qué día de la semana hará la pareja el vuelo en globo?
  source_hash: 8b39f7c28e0d
  text_hash: adf23aa2a6f4

- id: waiting-list-finds-a-berth
  origin: model-translated
  content: |-
    [Resultado de la lista de espera]
    Fecha de viaje | Clase | Estado
    27 de enero | Asiento | Billete original
    22 de enero | De pie | Disponible
    24 de enero | Litera | Disponible
    25 de enero | Asiento | Disponible
    Sus preferencias: cambiar automáticamente siempre que haya un billete para una fecha anterior, eligiendo el tren de fecha más temprana, pero no aceptar viajar de pie. El sistema ha emitido el billete según estas preferencias y ha cargado la diferencia en su cuenta de pago original.
  question: ¿En qué fecha viajará finalmente el pasajero?
  source_hash: 82a9ce8fdf38
  text_hash: b17d6f40fadb
