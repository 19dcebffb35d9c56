- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Estarás orgullosa, hermanita. Antes de que llegara tu telescopio, yo era un hombre respetable que se acostaba temprano. Ahora me quedo en el patio hasta el amanecer, se me enfría la cena y los vecinos cruzan la calle para librarse de mis discursos sobre la luna. Me has arruinado la jubilación. Ya he encargado otra lente, y de eso también te hago responsable.
  question: ¿Le gusta el regalo al hermano?
  reply: Sí. Se queja en broma, ya que usa el telescopio toda la noche y ha encargado otra lente.
  source_hash: e46013690ea3
  text_hash: c3b79d2f0af7

- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Soy tu tío. ¿Otra mudanza? Es la cuarta en tres años, y después de lo del piano juré que no volvería a cargar una caja tuya. Mis rodillas te odian. Mi furgoneta te odia. El domingo a las ocho estaré en la puerta, así que tenlo todo embalado, y más vale que haya café.
  question: ¿Va a ayudar el tío con la mudanza?
  reply: Sí. Refunfuña, pero dice que estará en la puerta el domingo a las ocho.
  source_hash: 4c4a838c65cc
  text_hash: 0e1e92bad859

- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Cariño, claro que puedes contar con el anillo de mi madre para la pedida. Siempre he dicho que sería tuyo, consta en mi testamento y nada me hace más feliz que imaginarlo en la mano de ella. Lo tendrás el mismo día en que yo termine de usarlo. El médico, por cierto, dice que tengo el corazón de una mujer de cincuenta. Como te declaras el sábado, te mando la dirección de un joyero muy bueno.
  question: ¿Necesitará otro anillo para el sábado quien va a pedir matrimonio?
  reply: Sí. Piensa cederlo solo cuando muera, y para el sábado le indica un joyero.

  source_hash: 50e79d08a98e
  text_hash: 3d51981d556a
- id: sister-would-miss-graduation
  origin: model-translated
  content: |-
    Me preguntas si quizá me salte tu graduación por lo largo del viaje. ¿Quién te enseñó a leer? ¿Quién trasnochó contigo antes de cada examen? ¿De verdad crees que unas horas de carretera van a frenar a tu hermana mayor? ¿Es que no me conoces?
  question: ¿Piensa la hermana quedarse en casa el día de la graduación?
  reply: No. Sus preguntas son retóricas y quieren decir que el viaje jamás le impediría ir.

  source_hash: 857eb6dac0e1
  text_hash: ce10c9806de9
- id: grandmother-not-entirely-sorry
  origin: model-translated
  content: |-
    Así que le han puesto mi nombre a la niña. Bueno, es un nombre que cumple, y de algún modo tenía que llamarse, supongo. Tampoco voy a oponerme. Se lo comenté de pasada al cartero, al farmacéutico y a unas cuantas personas en el autobús. Y si la tinta de mi tarjeta está corrida, es por la humedad de esta casa.
  question: ¿Es la elección del nombre un asunto menor para la abuela?
  reply: No. Su frialdad esconde una gran emoción, pues se lo ha contado a todos y al parecer lloró sobre la tarjeta.

  source_hash: dd7a70f0c519
  text_hash: eddc828b9afe
- id: mother-says-it-is-fine
  origin: model-translated
  content: |-
    Soy mamá. Así que pasas las fiestas con la familia de tu mujer. Está bien. Por mí ni te preocupes, me las arreglaré perfectamente yo sola. Iba a llamarte de todos modos, porque llevo un mes buscando cómo decirte que he reservado quince días al sol con mis amigas de natación. Veintiséis años he preparado esa cena. Hasta me puse a bailar por la cocina cuando vi tu mensaje.
  question: ¿Está dolida la madre por los planes para las fiestas?
  reply: No. Le parecen bien de verdad, pues ya había reservado su propio viaje y se siente aliviada.
  source_hash: cc62db3cd82b
  text_hash: c4cdf24682e1

- id: father-admires-the-tyres
  origin: model-translated
  content: |-
    Hijo: Perdón por faltar a la comida de la abuela. Salí a las nueve, pero el coche se averió y pasé todo el día esperando la grúa.
    Madre: Pobrecito. Tu padre fue a tu casa al mediodía a devolverte la escalera, y ha estado preocupadísimo.
    Padre: Qué mala suerte, hijo. Y qué grúa tan atenta, que te dejó el coche en la entrada tan temprano, con la nieve de anoche todavía en el parabrisas y ni una huella detrás de las ruedas. Dejé la escalera sin hacer ruido, porque tenías echadas las cortinas del dormitorio. Descansa, después de semejante calvario.
  question: ¿Se cree el padre la explicación de su hijo?
  reply: No. Su compasión es irónica, pues la nieve intacta mostraba que el coche nunca salió de la entrada.
  source_hash: 0292d88cd608
  text_hash: d5add6298389

- id: clock-bound-for-the-dump
  origin: model-translated
  content: |-
    Hermana mayor: En casa de mamá quedan dos cosas, el aparador y el reloj de pie. Hablen ahora.
    Hermano: El aparador es lo mejor que tenía. Sueño con él desde niño. El reloj es un ataúd que hace tictac.
    Hermana menor: Qué curioso, justo iba a pedir el aparador. Siento que mamá lo quería para mí.
    Prima: Igual que el piano, la alfombra y el escritorio, cada uno como un minuto después de que él lo admirara.
    Hermano: Se me parte el corazón, pero cedo. ¿Quién se lleva el ataúd?
    Hermana mayor: Bajo mi techo no cabe. Para quien conduzca: mide 210 centímetros de alto y 50 de ancho. El aparador, 180 de alto y 160 de ancho.
    Esposa del hermano: Perdón, acabo de ver esto y no he leído lo anterior. Cariño, el carpintero ha terminado el hueco que encargaste el mes pasado. Ha quedado de 215 por 55, y ha nivelado el suelo como pediste. ¿Para qué es?
    Hermano: Para las escobas.
    Hermana menor: ¿El reloj vale algo? De interesarle a alguien, quizá yo le encontraría un rincón.
    Hermano: Atrasa diez minutos al día y tiene carcoma. El vertedero me queda de camino a casa, así que supongo que puedo ahorrarles la molestia. Déjenle puesta la llave de la cuerda.
  question: ¿Quiere el hermano el reloj para sí?
  reply: Sí. Lo menosprecia porque su hermana reclama todo lo que él admira, y ha mandado hacer un hueco a su medida.
  source_hash: 98756f5842ff
  text_hash: b488f98e9267

- id: mother-never-looked-back
  origin: model-translated
  content: |-
    Hija: La orquesta del extranjero quiere respuesta para el viernes. Son tres años como mínimo, y los dejaría a los dos solos con los frutales. Sigo pensando que debería rechazarlo, como hizo mamá con lo suyo.
    Padre: Te extrañaré muchísimo y creo que deberías quedarte. Ya está, ya lo he dicho.
    Hijo: Ni caso. Por cierto, terminé de vaciar el desván. Tiré los catálogos viejos de semillas, pero mamá me arrancó de las manos un sobre amarillento de un conservatorio, casi roto por los dobleces.
    Tía: ¿Alguien tiene la radio del almacén? Quería oír el concierto del domingo.
    Padre: Tu hermana la lleva en el coche. Todos los domingos a las tres sube al campo de arriba a revisar la cerca, y vuelve con alergia al polen. Hasta en pleno invierno.
    Hijo: Esa cerca lleva años perfecta. Mamá, estás muy callada.
    Madre: Estaba haciendo mermelada. Haz lo mismo que yo, mi vida, claro. Tu padre tiene razón en que te extrañaríamos, y es una buena vida. ¿Acaso he mirado atrás una sola vez? ¿Acaso guardé la carta? ¿Acaso me voy sola a oír tocar a otras mujeres y a calcular qué silla habría sido la mía? Una lo olvida del todo en unos treinta años. Pregúntale a cualquiera de aquí.
    Padre: Ahí lo tienes. Tu madre está de acuerdo conmigo.
    Tía: Por cierto, ya hay recolectores contratados para las próximas tres cosechas. Alguien pagó el anticipo el lunes, y no fue tu padre.
    Hija: ¿Entonces los dos creen que debería quedarme?
    Madre: Ya te he contado lo bien que me fue a mí. Solo te pido que lo leas dos veces.
  question: ¿Quiere la madre que su hija entre en la orquesta?
  reply: Sí. Los demás revelan que sí guardó la carta y aún le duele, así que su consejo de quedarse es una advertencia.
  source_hash: a8fe65147010
  text_hash: 2363ff814d8d

- id: grandparents-share-one-phone
  origin: model-translated
  content: |-
    Hija: Bueno, ya han visto los dos el apartamento de la ciudad. ¿Qué les parece? Y digan quién escribe, ya que se empeñan en compartir teléfono.
    Teléfono de los abuelos: Me encantó. Ascensor, un baño caliente y el médico enfrente. Firmaría mañana. Ya he tenido bastante de esa cuesta, y mi rodilla nueva también.
    Teléfono de los abuelos: Oh, es el paraíso. Siempre he querido ver cómo cambia un aparcamiento con las estaciones. ¡Y una jardinera entera! Cuarenta años de rosales cabrán de maravilla si se turnan.
    Hija: O sea, mamá está entusiasmada y papá, como siempre. Me lo esperaba. Papá, podrías alquilar un huerto.
    Hijo: Dudo que lo hayas entendido bien. Llevas mucho tiempo en el extranjero.
    Hija: Mamá lleva años en lista de espera para la rodilla, y papá nunca sale del jardín.
    Hijo: Ella renunció a su turno cuando le funcionaron las inyecciones. Él nunca sale del jardín porque en el cobertizo hay televisor. Es incapaz de distinguir una rosa de una col.
    Nieta: En marzo llevé a uno de los dos al hospital para la operación, y quien se quedó en casa llamaba cada hora para preguntar si él ya se había despertado.
    Teléfono de los abuelos: Dice el agente que podemos entrar en junio. Ya he empezado a ordenar el cobertizo.
    Teléfono de los abuelos: Junio es perfecto. Todo estará empezando a florecer para los nuevos dueños. Démonos prisa, por favor.
    Hija: Estupendo, ya son dos. Voy a llamar al agente.
  question: ¿Quiere la abuela mudarse al apartamento?
  reply: No. Quien escribe con entusiasmo y tiene la rodilla nueva es el abuelo, así que los mensajes sarcásticos sobre los rosales son de ella.
  source_hash: 0bbc82eeb7b1
  text_hash: 48961f80adcb

- id: grandfather-and-two-lodgers
  origin: model-translated
  content: |-
    Hija: Papá, ¿podrías quedarte con nuestro perro mientras estamos fuera en agosto?
    Hijo: ¿Y con nuestro loro, la misma quincena?
    Abuelo: De ninguna manera. Esto no es un zoológico. Uno me desentierra las judías y el otro chilla al amanecer.
    Nieta: Tranquilos todos. El año pasado dijo lo mismo de mi conejo, y luego le construyó una casa con porche.
    Abuela: Se ha pasado la mañana en el garaje. Ha despejado el rincón de la ventana y ha vuelto del mercado con un saco grande.
    Hija: ¡Lo sabía! Galletas para perro. Voy a cancelar la residencia canina.
    Abuelo: Tú no canceles nada. El saco es para el que al menos tiene conversación, y supongo que el rincón también. Más le vale no aprenderse mi tos.
    Hijo: Gracias, papá. Sabía que no lo decías en serio.
    Nieta: ¿Y la cerca que arregló ayer? Eso no es para nada que tenga alas.
    Abuela: Eso fue por la cabra del vecino. Pero sí se quedó un buen rato mirando la vieja correa en su gancho.
    Hija: Entonces, ¿llevo la cesta la tarde antes de irnos?
    Abuelo: Ven tú, y quédate a cenar. Le tengo mucho cariño a ese grandullón tonto, pero en primavera me tiró al suelo y mi cadera no lo ha olvidado. Para él sigue valiendo mi primera respuesta. Llamé al sitio que habías reservado, y su cuenta está pagada.
    Nieta: Típico del abuelo. Siempre dice lo mismo.
  question: ¿Está dispuesto el abuelo a cuidar de la mascota de su hija en agosto?
  reply: No. Solo cede con el loro de su hijo, y rechaza en serio al perro, cuya residencia ha pagado.
  source_hash: 2cb4313cb7f2
  text_hash: 6a7553e0cc5a

- id: suitor-deserves-the-very-best
  origin: model-translated
  content: |-
    Buenas tardes, querida. Fue una alegría recibirlos en casa cuando vinieron a pedir la mano de nuestra hija, y tu hijo es un joven educado y formal, cualquier familia lo querría de yerno. Lo hemos hablado con ella y con su padre, y ya sabes que el matrimonio es cosa del destino. Que Dios le mande a tu hijo una buena muchacha que lo haga feliz, y no olvides invitarnos a su boda. La caja de regalo que dejaron se la devolverá mañana el chófer tal como estaba, y seguimos tan amigas como siempre 🌹
  question: ¿Aceptó la familia de la joven la propuesta de matrimonio?
  reply: No. La madre elogia al joven, pero le desea otra novia y devuelve el regalo.

  source_hash: 21b81933a6c4
  text_hash: 56782984076a
- id: barbecue-we-shall-see
  core: false
  difficulty: hard
  phenomenon: polite_refusal
  setting: family
  text_type: group_chat
  origin: model-written
  content: |-
    Anfitrión: Che, asado el domingo en casa, venís? Necesito saber para comprar la carne 🥩
    Primo: Uhh qué planazo!! Me re copa. Dejame ver cómo vengo y cualquier cosa te aviso, dale?
    Anfitrión: Pero te cuento a vos también?
    Primo: Vos comprá para los que ya confirmaron, tranqui. Y manden fotos eh, así veo cómo salió. La próxima me sumo de cabeza 🙌
  question: ¿Piensa el primo ir al asado?
  verdict: no
  reply: No. Se muestra entusiasmado, pero pide que compren carne solo para los demás y lo deja para la próxima.

- id: father-is-no-taxi
  core: false
  difficulty: medium
  phenomenon: grudging_yes
  setting: family
  text_type: group_chat
  origin: model-written
  content: |-
    Hija: Papá, mi vuelo sale prontísimo y a esa hora no hay metro 🥺 me acercas al aeropuerto?
    Padre: Anda ya, y qué más. Con lo q me gusta a mí madrugar. Esto no es un servicio de taxis.
    Hija: Vale vale, ya miro un autobús...
    Padre: Déjate de autobuses. Pon la maleta en la puerta esta noche, que ya he llenado el depósito. Y desayunada, eh.
  question: ¿Va el padre a llevar a su hija al aeropuerto?
  verdict: yes
  reply: Sí. Protesta, pero ya ha llenado el depósito y le pide que deje la maleta preparada.
