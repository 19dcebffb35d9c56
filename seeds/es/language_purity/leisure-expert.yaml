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
