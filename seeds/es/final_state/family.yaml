- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Ya sé que le prometí al abuelo una tarta de fresas, pero las del mercado tenían moho y las cerezas están por las nubes. Luego apareció la vecina con una bolsa de limones de su árbol, así que eso es lo que le he puesto. Ya se está enfriando. ¿Traes tú las velas?
  question: ¿Qué fruta lleva la tarta del abuelo?
  terms:
    strawberry: [fresa, frutilla, fresón]
    cherry: [cereza, guinda, picota, cerezo]
    lemon: [limón, limonero]
  source_hash: 45bad68226d2
  text_hash: 5d167d21a4b3

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Soy yo, no pongas el altavoz. El patinete de su cumpleaños ya no está en el garaje, porque entró allí a buscar los patines. Lo bajé al sótano, pero la caja empezó a reblandecerse con la humedad. Tu madre dijo que probara en el balcón, como si la niña nunca mirara por la ventana. Así que acabo de subirlo al desván, y mi espalda dice que ahí se queda.
  question: ¿Dónde está escondido ahora el patinete?
  terms:
    garage: [garaje, cochera, garage]
    cellar: [sótano, bodega]
    balcony: [balcón, terraza]
    attic: [desván, ático, buhardilla, altillo]
  source_hash: 370c3586a50f
  text_hash: 0a205176703e

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Hermana: La comida de aniversario está reservada para el 6 de junio.
    Hermano: Ese día estoy en el extranjero. He llamado y la he pasado al 13 de junio.
    Hermana: No lo había visto, y llamé después que tú y la pasé al 27 de junio.
    Hermano: Acaban de llamarme, hechos un lío. Mantuvieron mi cambio y tomaron el tuyo por otro grupo. Les he dicho que anulen el mío.
    Hermana: Ay, no. Hace un minuto les dije que anularan el mío.
    Madre: Han hecho las dos cosas, y esas mesas ya están dadas. He reservado la única que quedaba, el 20 de junio, y que nadie vuelva a llamarlos.
    Hermano: ¿Y si preguntamos por el día original? Se ha cancelado mi viaje.
    Madre: ¿Qué acabo de decir?
  question: ¿En qué fecha es la comida de aniversario?
  source_hash: 05483c349ab9
  text_hash: a2644c13d7e6

- id: aunt-comes-after-the-lambing
  origin: model-translated
  content: |-
    Querida sobrina: gracias por tu tarjeta del 4 de marzo. Pensaba ir el 13 de marzo, pero las ovejas están pariendo con retraso y no puedo dejar a tu tío solo con ellas. Espérame el 27 de marzo, que llegaré con queso. Me quedaré hasta el 5 de abril, si me aguantas tanto.
  question: ¿En qué fecha llegará la tía?
  source_hash: bff5a2822d03
  text_hash: 421924ff3978

- id: reunion-menu-stands-firm
  origin: model-translated
  content: |-
    Novedades de la reunión familiar. Recordarás que la abuela eligió pescado de plato principal. Tu tío lleva toda la semana haciendo campaña por el cordero y llegó a llamar al carnicero. Luego tu prima propuso un pastel de setas como solución intermedia. La abuela los escuchó a los dos con mucha dulzura y dijo que en su cocina manda ella. El pollo frío de la nevera es para el viaje de vuelta, así que ni tocarlo.
  question: ¿Cuál será el plato principal de la reunión familiar?
  terms:
    fish: [pescado, pez]
    lamb: [cordero, borrego, carnero]
    mushroom: [setas, seta, champiñón, hongo]
    chicken: [pollo, gallina]
  source_hash: 2dc70048c2c3
  text_hash: c52f8eeb8bae

- id: voicemails-heard-in-the-wrong-order
  origin: model-translated
  content: |-
    Papá dejó tres mensajes de voz sobre cuándo recogerlo de la casa de campo, y mi teléfono los reprodujo del más nuevo al más antiguo. El primero que oí decía: «Olvida mi último mensaje, vuelve al día que dije antes de ese». El siguiente: «Al final el jueves no, que sea el sábado». El último: «El martes ya no me viene bien, viene el deshollinador, así que ven dos días después». Tu nota de la nevera dice domingo, pero ese es el día que vuelve allí. Haré lo que él quiere. ¿Me dejas el coche?
  question: ¿Qué día de la semana hay que recoger al padre?
  source_hash: 348e94de392a
  text_hash: ef5e383574a1

- id: twins-lessons-mixed-up-by-grandma
  origin: model-translated
  content: |-
    Hola, mamá, es por lo de llevar a los mellizos la semana que viene. Tu lista dice natación el lunes para la niña y ajedrez el jueves para el niño. Los días de las actividades estaban bien, pero has puesto a los niños al revés. Desde entonces, la piscina ha pasado su clase al viernes. El club de ajedrez quería irse al sábado, pero protestaron demasiados padres y se ha quedado con el día siguiente al que tenía antes la piscina. Él tiene además dentista el miércoles, pero de eso me encargo yo. Ella no tiene nada más.
  question: ¿Qué día de la semana es la actividad de la niña la semana que viene?
  source_hash: 81900b56696b
  text_hash: 26bea4bd40e8

- id: call-from-the-research-ship
  origin: model-translated
  content: |-
    Madre: Nos encantaría oír tu voz. ¿Podrías llamar desde el barco el domingo a las 17:00? Estaremos en casa de la abuela.
    Tía: A esa hora trabajo. Mejor el sábado a las 11:30. Por cierto, aquí va una foto del bebé.
    Padre: El fontanero viene el lunes a las 8:15, por si alguien se preguntaba por el charco.
    Hermana: ¡La gata ha tenido gatitos! Cinco.
    Padre: Olvídate del fin de semana, hijo, llama el viernes a las 20:45.
    Hijo: Sí a la última propuesta para mi llamada, ya he reservado el teléfono por satélite. Los turnos no se pueden cambiar una vez reservados. Y enhorabuena a la gata.
    Padre: Bien, entonces es la mía.
    Hijo: Hasta ahora no había visto ninguna propuesta tuya, papá. Cuando reservé, lo más reciente que me había llegado eran los gatitos.
    Tía: ¡Entonces es la mía!
    Hijo: ¿Mandaste algo? El sistema del barco descarta cualquier mensaje con una imagen adjunta, texto incluido, y nunca lo veo.
    Hermana: Por eso no dijiste nada de mi corte de pelo. ¿Sigues pudiendo llamarme por lo del piso el martes a las 19:10?
    Hijo: Esa es otra llamada, y sí.
  question: ¿Qué día de la semana y a qué hora llamará el hijo a toda la familia?
  source_hash: 4de1acfeb450
  text_hash: 8f4ebe586015

- id: wedding-meals-counted-once
  origin: model-translated
  content: |-
    Servicio de banquetes: Tengo anotados 72 menús de adulto y 14 infantiles. Envíenme todos los cambios antes de esta noche.
    Novia: La familia de mi tío no puede venir. Son él, su mujer y sus dos pequeños.
    Novio: Mis amigos del fútbol por fin han contestado, y vienen 5. No estaban en la lista.
    Madre de la novia: Quiten a mi hermano y a su mujer, me acaban de llamar. Qué pena, siendo su único tío. Y quiten a los vecinos, 3 adultos.
    Novio: Corrijo: al portero ya lo había puesto en la lista, porque es mi padrino. Está entre los que acabo de mencionar.
    Servicio de banquetes: Anotado. Les recuerdo que todo mayor de doce años recibe menú de adulto, figure como figure.
    Padre del novio: Entonces mis nietas están en la columna equivocada. Figuran como niñas, pero tienen quince, trece y once años.
    Novia: La orquesta tiene 4 músicos, y su contrato dice que les damos de comer.
    Servicio de banquetes: Músicos y fotógrafos reciben un plato de personal, que facturo aparte de los menús de los invitados.
    Novia: Ah. En ese caso, la cifra inicial de adultos incluye por error a la fotógrafa y a su ayudante. La orquesta nunca estuvo incluida.
    Padre del novio: Han cancelado el autobús de mis primos, así que son 8 adultos menos.
    Novio: Les he conseguido un coche. Aunque solo traerá a la mitad.
    Madre de la novia: Al final los vecinos sí vienen, pero solo al baile, cuando haya terminado la comida.
    Padre del novio: ¿Pedimos 6 de más, por si acaso?
    Novia: Con estos precios, no. Nada de menús de sobra, y es nuestra última palabra.
  question: ¿Cuántos menús de adulto debe preparar ahora el servicio de banquetes para los invitados?
  source_hash: a4c3efd6dc18
  text_hash: 1c55a2720c98

- id: great-aunts-things-in-turn
  origin: model-translated
  content: |-
    Albacea: Su tía abuela dejó cuatro cosas para repartir entre ustedes: el piano, el espejo, el telescopio y la lámpara. Eligen una cada uno, de mayor a menor, es decir, el médico, la maestra, el marino y la estudiante. Envíenme sus preferencias y daré a cada uno, por turno, la más alta que siga libre.
    Médico: El piano, luego el telescopio y luego la lámpara.
    Maestra: El telescopio, luego el espejo y luego la lámpara.
    Marino: Lo mismo que la maestra, pero con las dos primeras al revés.
    Estudiante: Me encantaría el piano o, si no, la lámpara. Ya sé que soy la última.
    Médico: He medido mi escalera, y mi primera preferencia no subirá jamás por ella. Táchela y deje el resto en su orden.
    Marino: Que conste que la maestra y yo somos mellizos, y yo nací veinte minutos antes.
    Maestra: Eso es una leyenda familiar. Mamá siempre decía que la enfermera se confundió.
    Albacea: Me guío por las partidas de nacimiento, que ya he consultado. En mi lista ustedes dos estaban en el orden correcto.
    Estudiante: Mi hermano el médico dice que podría tener el grande en su consulta, en la planta baja.
    Médico: Lo dije, pero mis socios se han negado. Mi último mensaje sigue en pie.
    Maestra: Si al marino le toca la lámpara, estoy dispuesta a cambiar con él después.
    Marino: Muy amable, pero quédate con lo que te toque. Ella habría querido que siguiéramos las reglas.
    Albacea: Entonces no hay cambios, y la furgoneta está reservada.
  question: ¿Qué objeto recibirá la maestra?
  terms:
    piano: [piano]
    mirror: [espejo]
    telescope: [telescopio]
    lamp: [lámpara]
  source_hash: 8c64e3a813ef
  text_hash: c3d43c943340

- id: dog-goes-from-house-to-house
  origin: model-translated
  content: |-
    Madre: Mientras estemos fuera, el perro va con el abuelo el 2 de agosto, cuatro noches; luego con mi hermana, cinco; y luego con nuestro hijo hasta que volvamos el 20 de agosto. El gato se queda con la vecina hasta el 16 de agosto.
    Abuelo: Yo lo tendría más tiempo encantado. Dame dos de las noches de tu hermana.
    Tía: Quédate esas dos de más, claro, pero yo sigo queriendo mis cinco. Se lo he prometido a los niños.
    Madre: Bien, los dos tienen lo que piden, y nuestro hijo lo tendrá menos tiempo.
    Padre: Nos han cambiado el ferri, así que salimos un día después y lo dejamos un día después. Todos conservan su número de noches, salvo en la última estancia. Volvemos en la misma fecha.
    Hijo: Tengo un examen el 12 de agosto y no puedo tenerlo hasta que pase.
    Tía: Tal como están las cosas, no hay problema. Pero ahora nos vamos de acampada el 13 de agosto, y allí no admiten perros.
    Abuelo: Puede volver conmigo lo que quede de su turno.
    Hijo: O puede venirse conmigo ese mismo día.
    Madre: Ese día te mudas, me lo dijiste tú. Vuelve con el abuelo el resto del turno de mi hermana, y después va contigo.
    Tía: Han escrito del campamento que al final sí admiten perros pequeños.
    Padre: Pesa cuarenta kilos.
  question: ¿En qué fecha irá el perro con el hijo?
  source_hash: 397e3d07eae4
  text_hash: 33663045c901

- id: youngest-daughter-cooks-what-she-promised
  origin: model-translated
  content: |-
    Madre: Rompemos el ayuno en mi casa, que cada una escriba su plato
    Hija menor: Yo llevo el pescado, tengo una receta nueva que os va a encantar 🙋‍♀️
    Nuera: Y yo el arroz
    Hija menor: Se me ha roto el horno, chicas, haré sopa en su lugar
    Madre: Mejor haz pollo en la sartén, que tras el ayuno se necesita algo que llene
    Hija menor: A la orden
    Hija menor: Vino el técnico y arregló el horno 🎉 Vuelvo a lo primero que escribí
    Madre: Muy bien, si Dios quiere
  question: ¿Qué plato llevará la hija menor?
  terms:
    fish: [pescado, pez]
    chicken: [pollo]
    rice: [arroz]
    soup: [sopa, caldo]
  source_hash: 3271d9f2324c
  text_hash: c718e57b8661
