- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    El deshollinador iba a venir el miércoles, pero se le ha averiado la furgoneta y ahora vendrá el sábado. Pensaba dejarle la llave debajo de la maceta. El viento no para de volcarla, así que mejor se la pondré en la cesta que hay junto a la puerta.
  question: ¿Qué día de la semana viene el deshollinador y dónde estará la llave?
  terms:
    basket: [cesta, cesto, canasta, canasto]
    flowerpot: [maceta, macetero, tiesto, matera]
  reply: El deshollinador viene el sábado y la llave estará en la cesta junto a la puerta.
  source_hash: 6b0f705618e1
  text_hash: 847663a6b65c

- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    Estimado vecino: después de tantas dudas, el muro entre nuestros jardines será de ladrillo. La piedra, nuestra primera idea, salía carísima, y usted ya me ha convencido de renunciar al hormigón que elegí después. El albañil se había ofrecido a empezar el 4 de marzo y luego lo pasó al 18 de marzo. Ayer preguntó si podía retrasarlo al 29 de marzo, pero le exigí que cumpliera su palabra y cedió. No olvide atar sus rosales.
  question: ¿De qué material será el muro y en qué fecha empieza la obra?
  terms:
    brick: [ladrillo, tabique]
    stone: [piedra]
    concrete: [hormigón, concreto]
  reply: El muro será de ladrillo y la obra empieza el 18 de marzo.
  source_hash: 78eb8bd1a7b7
  text_hash: b01cb9caf693

- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    Como inquilino saliente, iba a dejarle el armario, con el visto bueno del casero, y a entregarle las llaves el 10 de mayo. Usted pidió el piano en su lugar y tres días de retraso. Acepté ambas cosas, a reserva de lo que dijera el casero, que tiene la última palabra sobre lo que se deja, pero ninguna sobre nuestras fechas. Ahora ha escrito para rechazar ambas peticiones y fijar el 20 de mayo, y añade que no le importaría que se quedara un escritorio. No pienso desprenderme del mío, así que se queda lo que él aprobó al principio. En cuanto a la fecha, vale nuestro acuerdo.
  question: ¿Qué mueble se dejará al nuevo inquilino y en qué fecha se entregarán las llaves?
  terms:
    wardrobe: [armario, ropero, guardarropa, clóset, placar]
    piano: [piano]
    desk: [escritorio]
  reply: Se dejará el armario y las llaves se entregarán el 13 de mayo.
  source_hash: de95d1f34b87
  text_hash: 4cef3dac1207

- id: tenant-gets-a-bathtub
  origin: model-translated
  content: |-
    Estimada inquilina: le alegrará saber que voy a ponerle una bañera en el cuarto de baño. La ducha que le mencioné cuando firmó habría necesitado una bomba nueva. El fontanero no puede mantener el 8 de febrero, porque se ha torcido la muñeca. Vendrá el 17 de febrero, y el agua estará cortada hasta la noche.
  question: ¿Qué se instalará en el piso y en qué fecha viene el fontanero?
  terms:
    bathtub: [bañera, tina, bañadera]
    shower: [ducha, regadera]
  reply: El fontanero viene el 17 de febrero a instalar una bañera.
  source_hash: 32966fd5d1b5
  text_hash: e4275618df69

- id: stairwell-colour-survives-a-motion
  origin: model-translated
  content: |-
    Los vecinos confirmaron el amarillo para la escalera, en lugar del gris del presupuesto del administrador. Nadie secundó la moción a favor del morado, defendida con pasión por el último piso. Los pintores estaban contratados para el 10 de abril, pero ahora pueden empezar el 3 de abril, lo cual se aceptó. Se rechazó la petición de la planta baja de esperar al 24 de abril. Los cochecitos deberán retirarse del portal antes de la obra.
  question: ¿De qué color se pintará la escalera y en qué fecha empiezan los pintores?
  terms:
    yellow: [amarillo, amarilla]
    grey: [gris]
    purple: [morado, morada, púrpura, violeta]
  reply: La escalera se pintará de amarillo y los pintores empiezan el 3 de abril.
  source_hash: f589194ce2fe
  text_hash: c32ec5eed185

- id: silence-counts-as-consent-for-one
  origin: model-translated
  content: |-
    Estimado inquilino: su contrato le asignaba el garaje, con un alquiler total de 690. Le escribí proponiéndole que tomara el cobertizo en su lugar. Por separado, le propuse que el alquiler subiera a 720. Según el contrato, un cambio de alquiler es firme salvo que usted se oponga en el plazo de un mes, mientras que un cambio de espacio requiere su firma. No envió nada en seis semanas. Ayer escribió oponiéndose al alquiler y adjuntando firmado el impreso del espacio, para el que no hay plazo. La circular de mi gestor que hablaba de 750 le llegó por error.
  question: ¿Qué espacio para guardar cosas tiene ahora el inquilino y cuál es el alquiler total?
  terms:
    shed: [cobertizo, caseta, galpón]
    garage: [garaje, cochera]
  reply: El inquilino tiene ahora el cobertizo y el alquiler total es de 720.
  source_hash: eaa6186fede0
  text_hash: acecddba3698

- id: courtyard-fund-buys-a-gate
  origin: model-translated
  content: |-
    Junta de propietarios de los doce pisos.
    La presidenta recordó que la junta del año pasado había votado una valla alrededor de los contenedores, por 3600, es decir, 300 por piso. La derrama del tejado es asunto aparte y sigue en 500 por piso.
    La vecina del segundo propuso en su lugar un banco bajo el tilo, por 1800, es decir, 150 por piso. El del ático propuso un portón para el pasaje, por 3000. Según los estatutos, un acuerdo anterior solo puede sustituirse con los votos de dos tercios de todos los pisos.
    El banco obtuvo siete votos. Su proponente, al ver que era mayoría, dio las gracias y se fue a tomar un tren, delegando su voto en la presidenta con orden de oponerse a todo lo demás. La propuesta del ático obtuvo luego siete votos en la sala. El secretario preguntó si debía contar la nota de la enfermera, que estaba de guardia, a favor de esa propuesta y de ninguna otra. La presidenta resolvió que los votos escritos son válidos y que el piso de la enfermera no había votado de otro modo. La presidenta emitió el voto delegado según lo ordenado.
    El tesorero dijo que el ayuntamiento paga la cuarta parte de todo lo que mejore la seguridad, y ha confirmado que de los tres proyectos solo cumple el del pasaje. Las dos tiendas que dan a la calle no poseen pisos y no pagan nada. La planta baja pidió que se eximiera a sus dos pisos, pues tienen entrada propia y nunca usan el patio ni el pasaje. Se concedió, y los demás se repartirán el coste a partes iguales. No se concedió una petición parecida del ático, basada en haber tenido la idea.
  question: ¿Qué comprarán ahora los propietarios y cuánto aportará para ello cada piso que paga?
  terms:
    gate: [portón, puerta, cancela, verja, reja]
    fence: [valla, cercado]
    bench: [banco, banca]
  reply: Los propietarios comprarán un portón para el pasaje, y cada piso que paga aportará 225.
  source_hash: 31405ced49b8
  text_hash: ad8d05e9fcc0

- id: bees-and-wasps-mixed-up
  origin: model-translated
  content: |-
    Administradora: El apicultor viene el lunes a sacar el enjambre del garaje. El fumigador se ocupa de las avispas de la chimenea el miércoles, y no necesita nuestra ayuda.
    Inquilina: Envié fotos de los dos, y el apicultor dice que los tiene usted al revés. Las que están junto al coche son avispas.
    Administradora: Entonces cada uno va al sitio del otro y conserva su día.
    Apicultor: No puedo trabajar hasta dos días después de una fumigación, sea donde sea. Apúnteme para el viernes.
    Inquilina: Las abejas acaban de salir en una nube y se han posado en el balcón.
    Fumigador: Puedo ir un día antes de lo previsto.
    Administradora: Hágalo, por favor. Y el apicultor, que venga en cuanto su norma se lo permita.
    Inquilina: ¡Se han vuelto a ir, y están donde antes!
    Vecino: No, yo las he visto. Lo que entró ahí fue un segundo enjambre, el mío, y ya me lo he llevado a casa. Las suyas no se han movido desde su primera mudanza.
  question: ¿Dónde recogerá el apicultor las abejas y qué día de la semana?
  terms:
    balcony: [balcón, terraza]
    garage: [garaje, cochera]
    chimney: [chimenea]
  reply: El apicultor recogerá las abejas en el balcón el jueves.
  source_hash: f5b2bec713f3
  text_hash: 067963b1abb1

- id: trunks-wait-for-the-crates
  origin: model-translated
  content: |-
    Casero: Los baúles de la nueva inquilina llegan el lunes y se guardarán en el desván. Las cajas del inquilino saliente se recogerán dos días después.
    Conserje: La escalera de mano de allí arriba está podrida. En su lugar he despejado el sótano para los baúles.
    Casero: Bien, hágalo así.
    Transportista: Tenemos la furgoneta averiada, así que la entrega pasa al martes. La recogida es cosa de otra empresa y no se ve afectada.
    Inquilino saliente: Mis cajas estorban en el rellano. ¿Podrían ocupar el sitio que ha despejado?
    Casero: Sí. Los baúles irán entonces al establo.
    Conserje: He encontrado ratones en la paja, y los baúles están llenos de mantas de lana. Lo bueno es que la escalera ya está arreglada.
    Nueva inquilina: Entonces vuelvan al plan de antes, por favor.
    Casero: ¿Se refiere al que anuncié al principio?
    Nueva inquilina: Jamás podría bajarlos por esa escalera. Me refiero a la idea del conserje, aunque tenga que esperar a que el sitio quede vacío.
    Casero: Muy bien. Los baúles vendrán el día después de que salgan las cajas.
    Inquilino saliente: Mi empresa acaba de aplazarlo dos días. Perdón, he leído mal: lo que llega dos días tarde es la factura. La recogida es solo un día después de lo previsto.
    Transportista: Podemos ajustarnos a eso, con el margen que pidió el casero.
  question: ¿Dónde se guardarán los baúles de la nueva inquilina y qué día de la semana llegarán?
  terms:
    cellar: [sótano, bodega, subsuelo]
    attic: [desván, ático, buhardilla, altillo]
    stable: [establo, cuadra, caballeriza]
  reply: Los baúles de la nueva inquilina llegarán el viernes y se guardarán en el sótano.
  source_hash: c85b99a1ef27
  text_hash: 2539191a94d3

- id: tiler-waits-for-the-flood-test
  origin: model-translated
  content: |-
    Jefe de obra: Señora, el alicatador iba a empezar por el baño, pero falló la prueba de estanqueidad y hay que rehacer la impermeabilización. Empezará por la cocina, que ya tiene las paredes preparadas y el suelo nivelado
    Propietaria: Bueno 😮‍💨 ¿Sigue en pie lo de empezar el martes?
    Jefe de obra: No ha terminado el rejuntado de la obra anterior, así que empieza el viernes. Pulse «Aprobar cambio» en «Revisión de la obra», no cuenta como partida extra
    Propietaria: Hecho. No me dejen azulejos huecos
  question: ¿En qué estancia empezará el alicatador y qué día?
  terms:
    kitchen: [cocina]
    bathroom: [baño, aseo, lavabo]
  reply: El alicatador empezará por la cocina el viernes.
  source_hash: 71807b7cddd4
  text_hash: 12b256a3708f
