- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    La excursión de otoño del club de senderismo se anunció como una caminata a la cascada el 12 de septiembre. La semana pasada decidimos que, si las piedras del vado seguían bajo el agua en la inspección de hoy, iríamos a la cueva en su lugar. Por otra parte, la excursión pasaría al 26 de septiembre salvo que el granjero prometiera sacar su toro del sendero común donde empiezan todas las rutas. La guarda acaba de volver. El río ha bajado bastante, aunque no tanto como para descubrir una sola piedra. El granjero estuvo encantador, le regaló una bolsa de peras y no prometió nada.
  question: ¿Adónde irá ahora la excursión y en qué fecha?
  terms:
    cave: [cueva, caverna, gruta]
    waterfall: [cascada, catarata, salto de agua]
  reply: La excursión irá a la cueva el 26 de septiembre.
  source_hash: 9b1f7473f2a4
  text_hash: 6a331e3aff27

- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    Este trimestre, en la clase gratuita para principiantes se enseñará a tocar el tambor. Nuestro folleto dice flauta, pero esa profesora se ha mudado. Para no molestar a los ajedrecistas de al lado, el comienzo se retrasa de las 18:00 a las 19:40. Se prestan instrumentos, y hay tapones para los oídos en el frasco de la entrada.
  question: ¿Qué instrumento se enseñará en la clase para principiantes y a qué hora empieza?
  terms:
    drum: [tambor, batería, percusión]
    flute: [flauta]
  reply: En la clase para principiantes se enseñará el tambor, y empieza a las 19:40.
  source_hash: f21dd164bef2
  text_hash: 1019c28a4821

- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    Para la cena junto a la hoguera dije que haría sopa de calabaza si el huerto me daba suficientes y, si no, de cebolla. Pues bien, acabo de traer en carretilla más de lo que puedo levantar, así que asunto resuelto. Ahora cocino para 26 personas. En la lista de la puerta del club pone 18, pero se escribió antes de que los piragüistas pidieran apuntarse.
  question: ¿De qué será la sopa y para cuántas personas se hará?
  terms:
    pumpkin: [calabaza, zapallo, auyama, ahuyama, ayote]
    onion: [cebolla]
  reply: Se hará sopa de calabaza para 26 personas.
  source_hash: 966405a4a961
  text_hash: 898226fcc1ca

- id: pottery-ambitions-shrink
  origin: model-translated
  content: |-
    Una profesora paciente para manos torpes. Me apunté para hacer una tetera, y lo que estoy terminando es un plato. Entre medias, durante una tarde de optimismo, iba a ser un jarrón, hasta que se le hundieron las paredes. La cocción se fijó para el 7 de octubre y luego se aplazó al 14 de octubre. Se habló del 28 de octubre, pero al taller le prestaron un horno y aquello quedó en nada. Volvería a apuntarme.
  question: ¿Qué está haciendo quien escribe la reseña y en qué fecha se cocerá?
  terms:
    plate: [plato, platillo]
    teapot: [tetera]
    vase: [jarrón, florero]
  reply: Está haciendo un plato, que se cocerá el 14 de octubre.
  source_hash: 99e8d456a9b1
  text_hash: 24b414529e18

- id: stargazers-escape-the-floodlights
  origin: model-translated
  content: |-
    Amigos de las estrellas: la observación de meteoros pasa al domingo, porque el viernes estará todo cubierto. Nos instalaremos en el viñedo, con permiso del dueño. La azotea, donde pensábamos estar, queda ahora iluminada por los nuevos focos del estadio. Nada de esto afecta a la charla para principiantes, que sigue siendo el jueves en la biblioteca. Traigan una manta y una linterna roja.
  question: ¿Dónde será la observación de meteoros y qué día de la semana?
  terms:
    vineyard: [viñedo, viña, viñas]
    roof: [azotea, tejado, techo, terraza]
  reply: La observación de meteoros será el domingo en el viñedo.
  source_hash: 705ccb01d6cc
  text_hash: c593b5586ff6

- id: book-club-turn-skips-the-host
  origin: model-translated
  content: |-
    Nuestro club de lectura alterna poesía, novela y biografía, siempre en ese orden, y se reúne cada dos semanas. La próxima reunión iba a ser el 9 de marzo, con la biografía. La anfitriona tiene gripe, así que se cancela y retomamos en la siguiente. Primero escribí que su libro simplemente pasaría a esa sesión. La fundadora me recuerda que una reunión cancelada pierde su turno, y tiene razón. También insistió en que saltáramos a su favorita, la novela, pero ahí la norma no la respalda.
  question: ¿Qué clase de libro se comentará cuando el club vuelva a reunirse y en qué fecha?
  terms:
    poetry: [poesía, poema, poemario, verso]
    biography: [biografía]
    novel: [novela]
  reply: El club comentará poesía el 23 de marzo.
  source_hash: dc02b631534a
  text_hash: 3775621d6143

- id: villain-needs-a-new-murder
  origin: model-translated
  content: |-
    Directora: En nuestra obra de misterio, al coronel lo matan con una espada en el primer acto, y a la viuda, con veneno en el último. El ensayo general es el 9 de octubre y estrenamos una semana después.
    Encargado de la sala: Nada de filos en mi escenario, ni de verdad ni de madera.
    Directora: Entonces, para el coronel, una pistola.
    Técnico de sonido: El disparo activa la alarma de incendios. Lo he comprobado yo, y los bomberos también.
    Autor: Usen un martillo. Solo hay que cambiar una frase.
    Directora: Hecho.
    Coronel: En el último ensayo pasó a dos dedos de mi cráneo de verdad. ¿Podría quedarme con el método de la viuda, y ella con el mío?
    Viuda: Por encima de mi cadáver, nunca mejor dicho.
    Directora: No hay intercambio. Retrocedemos un paso si el técnico encuentra una manera silenciosa de hacerlo. Si no puede, volvemos al libreto tal como se escribió, siempre que el encargado ceda. Si fallan las dos cosas, una almohada.
    Técnico de sonido: Puedo poner una grabación en vez de disparar un cartucho de fogueo. Suena igual de fuerte, lo reconozco, y acabo de saber que la culpa fue del ruido y no del humo. Así que nada.
    Encargado de la sala: He releído el seguro. Prohíbe el metal y la madera, y permitiré lo que no prohíba.
    Utilera: Puedo hacer una de cartón que engañaría a la primera fila.
    Autor: Ya he reescrito la escena para el dormitorio, y ha quedado bastante bien.
    Directora: Guárdala para tu próxima obra. Ya dije cuál era el orden.
    Encargado de la sala: Otra cosa: he alquilado la sala para una boda en la fecha de su ensayo. Pueden tener el 16 de octubre.
    Directora: Anotado. No, ¿qué digo? Esa es la noche del estreno. Denos la tarde libre más cercana a la fecha antigua, pero no anterior, porque el vestuario no estará listo.
    Encargado de la sala: Los de la boda se quedan la sala también el día siguiente, para recoger. El día de después vienen los donantes de sangre, y luego está vacía hasta el estreno.
    Directora: Resérvela.
  question: ¿Con qué matarán al coronel y en qué fecha es el ensayo general?
  terms:
    sword: [espada, sable]
    pistol: [pistola, revólver]
    hammer: [martillo]
    pillow: [almohada, cojín]
  reply: Al coronel lo matarán con una espada de cartón, y el ensayo general es el 12 de octubre.
  source_hash: 2a9b608b9b96
  text_hash: 26129091cc9b

- id: newcomer-inherits-a-rotation
  origin: model-translated
  content: |-
    Secretaria de los huertos: Bienvenido. Le corresponde la parcela S4, que este año tiene asignadas judías. Aquí todas las parcelas siguen el mismo ciclo, un cultivo por año: judías, luego patatas, luego ajos, luego maíz, y vuelta a empezar.
    Recién llegado: Esa está en lo alto de un talud, y tengo mal la cadera.
    Secretaria: Pues quédese la T6. El año pasado tuvo judías, así que plantará patatas.
    Socio antiguo: Esa es la que le prometieron a mi hija. Usted está pensando en sus vecinas, la T5 y la T9, que están libres.
    Secretaria: Es verdad. Quédese la que esté más cerca del grifo.
    Socio antiguo: La del número más bajo lo tiene justo al lado.
    Tesorero: Al lado del grifo viejo, que se clausuró en invierno. El que funciona está a la entrada de la otra parcela.
    Secretaria: Me refería a uno que dé agua. En mi libro consta maíz el año pasado en la del número bajo, y judías hace dos años en la del alto.
    Recién llegado: La del número alto tiene pinta de que nadie la tocó el año pasado. ¿El ciclo espera?
    Secretaria: Avanza igual, se plante o no.
    Recién llegado: ¿Podría cultivar fresas en su lugar?
    Secretaria: Tras cinco años como socio podrá solicitarlo.
  question: ¿Qué cultivo plantará este año el recién llegado y en qué parcela?
  terms:
    garlic: [ajos, ajo]
    beans: [judías, frijoles, alubias, porotos, habichuelas]
    potatoes: [patatas, patata, papa]
  reply: El recién llegado plantará ajos en la parcela T9.
  source_hash: 7b67b44c338c
  text_hash: 10ab92a27755

- id: choir-sings-before-the-bells
  origin: model-translated
  content: |-
    Secretaria del coro: En el festival del extranjero cantamos en la catedral, a partir de las 19:30. Nuestro programa dura cincuenta minutos. El coro juvenil canta en el parque y se organiza por su cuenta.
    Director: Ha escrito el anfitrión, y aquí va: «La catedral está cerrada porque se ha caído una piedra. Pueden tener el teatro si no suben más de cuarenta personas al escenario o, si no, la estación de tren, cuyo vestíbulo suena de maravilla. En ambos casos deben terminar un cuarto de hora antes de que empiecen las campanas, a las 19:20. Respondan en neerlandés, por favor, ya que nuestro comité debe aprobar el texto».
    Secretaria: Somos treinta y ocho cantantes, así que he anotado el teatro, a las 18:15.
    Pianista: ¿Yo no cuento como persona? Y necesito al lado a la que me pasa las páginas.
    Director: Cuentan los dos, y yo también.
    Tenor: Quizá tenga que darme de baja, si no cambian la operación de mi mujer.
    Director: Decidimos con las cifras de esta noche. Además, quito el salmo largo, con lo que ahorramos doce minutos.
    Soprano: ¿Podemos añadir entonces la nana? Son solo cuatro.
    Director: Nada de añadidos. Es más, también se va la canción popular, que son otros ocho. Empezaremos tan tarde como permita el límite del anfitrión.
    Tenor: Acaban de llamar del hospital con otra fecha, así que voy.
    Contralto: Mi hermana no, que se ha quedado sin voz.
    Secretaria: Ella está en el coro juvenil, y nunca la conté.
    Pianista: Supongo que podría pasarme yo las páginas.
    Director: Ya lo intentaste el año pasado. Ella se queda.
  question: ¿Dónde cantará el coro de adultos y a qué hora empezará?
  terms:
    railway_station: [estación de tren, estación]
    cathedral: [catedral, iglesia]
    theatre: [teatro]
  reply: El coro cantará en la estación de tren y empezará a las 18:35.
  source_hash: 694c4d90a8c5
  text_hash: b5c04ad3adfb

- id: lanterns-for-the-closing-procession
  origin: model-translated
  content: |-
    Presidenta del festival: El desfile de apertura saldrá de la fuente con 40 farolillos. El desfile de clausura saldrá del molino con 70 farolillos.
    Auxiliar: La última noche esa calle estará en obras. Propongo el puente para ese desfile.
    Presidenta del festival: De acuerdo.
    Artesano: Entró lluvia en mi taller y estropeó 16 farolillos, todos del lote más grande.
    Director de la banda: La primera noche no llegamos a tiempo a la fuente. ¿Podríamos empezar en el puerto?
    Presidenta del festival: Sí. Y, para compensar la lluvia, la mitad de los farolillos de la apertura se guardarán y se sumarán a los de la clausura. Los niños se llevan el resto a casa.
    Auxiliar: La policía no permitirá aglomeraciones sobre el río de noche. Pide que los dos desfiles salgan del mismo sitio.
    Presidenta del festival: Entonces el de clausura sale de donde sale el de apertura.
    Director de la banda: Nos han cambiado el tren, así que al final podemos hacer la primera noche desde el sitio original.
    Presidenta del festival: Bien, la apertura vuelve allí. La policía ha retirado su petición de un único punto de salida, así que la clausura no vuelve con ella.
    Artesano: La cuarta parte de los que di por perdidos se han secado perfectamente y han vuelto a su lote. También podría hacer una docena nueva, si hay dinero.
    Tesorero: Me temo que no lo hay.
  question: ¿Dónde empezará el desfile de clausura y con cuántos farolillos?
  terms:
    harbour: [puerto, muelle, dársena, embarcadero]
    mill: [molino]
    bridge: [puente]
  reply: El desfile de clausura empezará en el puerto con 78 farolillos.
  source_hash: cf0c347521e5
  text_hash: a292e14ec8e8

- id: desert-outing-goes-to-the-shore
  origin: model-translated
  content: |-
    Organizador: Chicos, se cancela la acampada en el desierto, anuncian tormenta de arena. Pensamos en alquilar una finca, pero ya estaba reservada
    Cocinero: ¿En resumen? ¿Adónde vamos?
    Organizador: A la playa, y es la última palabra. Los trastos de acampar y del café los pongo yo
    Cocinero: ¿Y el bote sigue igual, 120 riales por cabeza?
    Organizador: Baja a 85 porque no hay que pagar señal. Transfieran y escriban «Hecho» ✅
  question: ¿Adónde irá el grupo y cuántos riales pagará cada persona?
  terms:
    beach: [playa, costa, orilla]
    desert: [desierto]
    farm: [granja, finca]
  reply: El grupo irá a la playa y cada persona pagará 85 riales.
  source_hash: f5de7791c19e
  text_hash: e1ac2282772b
