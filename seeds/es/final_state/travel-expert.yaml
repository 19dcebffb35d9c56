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
