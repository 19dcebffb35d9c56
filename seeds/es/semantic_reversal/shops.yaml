- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Mi más sincero agradecimiento a esta tintorería. Entregué un abrigo de lana con una manchita y me devolvieron, cobrándome el precio completo, un abrigo que le queda bien a mi sobrino de seis años. La mancha la han conservado con todo cariño. Auténticos artesanos.
  question: ¿Está molesto el cliente con la tintorería?
  reply: Sí. El agradecimiento es sarcástico, pues el abrigo encogió y la mancha sigue ahí.
  source_hash: 5ba3733a0683
  text_hash: 03031b595cbb

- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Dependiente: Ha llegado esto del olivarero: «Tras la mala cosecha, nuestro precio sube una quinta parte. Les ruego que confirmen el pedido en italiano, porque mi hijo, que es quien traduce, está de viaje». El aceite del mayorista sigue al precio de antes.
    Dueña: ¡Una quinta parte! Viejo bandido. Ganas me dan de no comprarle ni una gota más. Y el aceite del mayorista es excelente, para las bisagras. Busca el diccionario, pon las cuarenta latas de siempre y no le mandes recuerdos míos.
  question: ¿Seguirá la dueña comprándole al olivarero?
  reply: Sí. Protesta por el precio, pero pide las cuarenta latas de siempre y se burla del aceite más barato.
  source_hash: aecece37a5d6
  text_hash: 0ab836530641

- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Jefa de zona: Vuelve a faltar dinero en la caja. El encargado de la tienda culpa a la cajera nueva.
    Contable: Y con toda la razón. Una delincuente de raro talento. Se las arregló para robar el martes desde el sillón del dentista, y dos veces el mes antes de que la contratáramos. En cuanto al encargado, está por encima de toda sospecha. Es pura mala suerte que solo ocurra cuando cierra él solo, y pura diligencia que se lleve los recibos a casa antes de que yo pueda verlos.
  question: ¿Sospecha el contable del encargado de la tienda?
  reply: Sí. Su defensa es sarcástica, pues solo falta dinero cuando el encargado cierra solo y este se lleva los recibos.
  source_hash: a2245946ed9d
  text_hash: cbf6b89939bb

- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Aprendiz: Ese comerciante de telas nos vendió una pura lana que se derrite bajo la plancha. Tenía que saberlo.
    Sastre: Ay, pobre inocente, ¿cómo iba a saberlo? Solo lleva treinta años en el oficio. Supongo que lo engañó la fábrica.
    Aprendiz: Exacto. Voy a contarle a todo el mundo qué clase de persona es.
    Sastre: Antes, pregúntate quién mandó cortar de ese mismo rollo el abrigo de invierno de su propia hija, y quién se presentó en mi puerta hoy a las seis de la mañana para avisarnos, cheque en mano. Yo llevo cuarenta en el oficio, y acaricié esa tela y dije que era la mejor que había visto.
  question: ¿Cree el sastre que el comerciante los estafó a propósito?
  reply: No. Lo defiende en serio, pues el comerciante usó él mismo la tela, les avisó y ofreció devolver el dinero.
  source_hash: a807f9f1eeaf
  text_hash: 19cf149233b1

- id: florist-will-not-give-credit
  origin: model-translated
  content: |-
    ¿Otra vez flores fiadas, granuja? De ninguna manera. Siempre acabas convenciéndome y siempre traes una historia buenísima. Esta vez me debes cinco meses, y he tenido que pedir prestado para pagar mi propio alquiler. De esta tienda no sale nada para ti hasta que saldes la cuenta.
  question: ¿Le fiará más flores la florista?
  reply: No. La negativa va en serio y no le dará nada hasta que pague los cinco meses que debe.
  source_hash: 717fd58d1f01
  text_hash: 7ed32d71b427

- id: sofa-as-good-as-the-wardrobe
  origin: model-translated
  content: |-
    Cliente: El armario que me vendieron en marzo se ha desarmado por segunda vez. La puerta le cayó encima al gato.
    Mueblería: Lo lamentamos. ¿Podemos preguntarle también qué le parece el sofá que le entregamos la semana pasada? Nos encantaría tener una frase suya para el escaparate.
    Cliente: Con mucho gusto. Pueden poner que está hecho exactamente con la misma calidad que sus armarios y que mi gato ya ha aprendido a respetarlo.
  question: ¿Está satisfecho el cliente con el sofá?
  reply: No. El aparente elogio lo equipara a un armario que se ha desarmado dos veces.
  source_hash: 95dc6625dc33
  text_hash: d00a4d3166f0

- id: bookseller-might-find-room
  origin: model-translated
  content: |-
    Viuda: ¿Hay algo en las cajas de mi marido, o dejo que el ropavejero se lo lleve todo por cincuenta?
    Librero: Casi todo es lo de siempre, me temo. La enciclopedia es magnífica y nadie la querrá ni regalada. Hay un pequeño atlas raído, con la tapa suelta, que quizá no carezca del todo de interés. Yo me inclinaría por mantenerlo lejos de la tetera. Me sería imposible hacerle una oferta, pues antes tendría que vender la tienda, pero casualmente un señor de la biblioteca nacional pasa mañana por su zona, en el vuelo de las seis.
  question: ¿Cree el librero que cincuenta es un precio justo por todo el lote?
  reply: No. Sus discretos comentarios significan que el atlas vale más que la tienda, y un experto vuela para verlo.
  source_hash: fb4d941c598c
  text_hash: 0004ee1e768f

- id: rug-dealer-at-his-last-price
  origin: model-translated
  content: |-
    Clienta: Ofrezco 800 por la alfombra azul y 500 por la roja.
    Comerciante: Me hiere usted. La roja a 500 mataría de hambre a mis hijos. La azul son 950, y por menos prefiero quedármela.
    Amiga de la clienta: Mantente firme. Con mi alfombra juró por esos hijos y luego bajó a la mitad. Ni siquiera tiene hijos.
    Comerciante: Llévese la roja, pues, y que la disfrute. La azul son 950.
    Dependiente: Perdón, ¿este es el chat del personal? Ha llamado la viuda por la alfombra que le estamos vendiendo. Sigue queriendo sus 900 y, si no, la recupera encantada. Aparte, la limpieza nos costó 50.
    Amiga de la clienta: Un viejo truco. Será la roja, y acaba de soltarla por 500.
    Dependiente: La roja es nuestra, del almacén. Ay, me equivoqué de chat.
    Clienta: 880 por la azul, en efectivo, o me voy esta noche sin ella.
    Comerciante: Me parte el corazón. Le deseo un buen viaje. Muchacho, envuélvela y llama a la viuda para decirle que se la llevamos.
    Amiga de la clienta: Puro teatro. Estará en la estación antes de que salga tu tren.
    Clienta: Ya estoy en casa. Su muchacho sí vino corriendo a la estación, con los guantes que me había dejado en el mostrador.
  question: ¿Está el comerciante realmente dispuesto a perder la venta de la alfombra azul antes que aceptar 880?
  reply: Sí. A diferencia de su teatro con la roja, esta negativa es real, pues 880 es menos de lo que debe pagar a la dueña.
  source_hash: 9872ad981253
  text_hash: 8816b4f4ec7d

- id: pottery-must-never-do-it-again
  origin: model-translated
  content: |-
    Encargado del almacén: La alfarería lo ha reconocido: «Nuestro nuevo embalador les envió 120 cuencos verdes en vez de azules y 40 jarras altas en vez de bajas. Recogeremos lo que no quieran. Respondan en griego si pueden, por favor, porque andamos cortos de personal en la oficina».
    Dueña: Antes de contestar, ¿cómo estamos?
    Vendedor del puesto: El sábado me llevé 50 cuencos y 10 jarras. Traje de vuelta 10 de algo, ya ni recuerdo de qué.
    Vendedora de la tienda: Yo tenía los otros 70 cuencos y 30 jarras. Un restaurante se llevó 45 cuencos, y el lunes puse los últimos 25 en el escaparate. La gente sigue golpeando el cristal para preguntar por ellos, lo cual es un fastidio ahora que solo queda el soporte.
    Encargado del almacén: Cuento 40 jarras en el depósito.
    Vendedor del puesto: Entonces será eso lo que traje.
    Encargado del almacén: El año pasado vendimos 30 cuencos azules en total.
    Dueña: Bien. Diles que las jarras son exquisitas, auténticas piezas de museo, y que estaría mal privar de ellas a un público más amplio. La furgoneta puede venir cualquier día. Con los cuencos soy menos indulgente. Mi personal no ha parado de correr, mi escaparate ha quedado pelado, y exijo que se lleven todos y cada uno de los que nos quedan. Adviérteles que, si ese embalador vuelve a cometer el mismo error, digamos con 300, antes de la feria de primavera, me veré obligada a mandarle una tarta.
    Encargado del almacén: ¿Entonces elogio las jarras y me quejo de los cuencos?
    Dueña: Palabra por palabra.
  question: ¿Se alegra la dueña de haber recibido los cuencos verdes?
  reply: Sí. La queja es una broma, pues se vendieron los 120 y la advertencia es en realidad un pedido de 300 más.
  source_hash: bc70220be562
  text_hash: b5cbc3151334

- id: flour-in-the-striped-tub
  origin: model-translated
  content: |-
    Dueña de la panadería: Hay tres harinas a prueba, en cubetas sin rótulo: la nuestra de siempre, la del molino de la colina y la del molino del río. El maestro panadero no debe saber cuál es cuál hasta que haya opinado.
    Maestro panadero: La cubeta roja es una maravilla. Por fin, una hogaza capaz de sujetar la puerta en un vendaval. La blanca es un escándalo: el pan subió tanto que tendré que mover un estante, y los clientes no me dejaron nada para cenar. La de rayas da pan, y no tengo más que añadir.
    Aprendiz: Puse la harina del molino de la colina en la blanca, la del molino del río en la roja y la de siempre en la de rayas.
    Dependienta: Ha escrito el molino de la colina: «Nos dicen que la prueba salió de maravilla. Por favor, envíen su veredicto en neerlandés, porque nuestro gerente no lee otro idioma».
    Panadero de noche: Antes de que nadie conteste: la cubeta blanca tenía una grieta, así que la víspera de la prueba vacié esa y la roja y rellené cada una con la harina de la otra. La agrietada la metí en una bolsa. La de rayas ni la toqué.
    Aprendiz: Vi tu nota a la mañana siguiente y pensaba volver a cambiarlas antes de hornear, pero llegó la furgoneta del reparto y nunca lo hice.
    Dueña de la panadería: Ahora que sabes todo esto, ¿algo que añadir?
    Maestro panadero: Mantengo cada palabra, cubeta por cubeta. Manda mis felicitaciones al molino de la colina y diles que en treinta años jamás me había topado con una harina como la suya.
  question: ¿Tiene el maestro panadero buena opinión de la harina del molino de la colina?
  reply: No. Tras el cambio, esa harina estaba en la cubeta roja, cuyo pan ridiculizó como tope de puerta, así que la felicitación es sarcástica.
  source_hash: 7c2776bb8103
  text_hash: 8b8b87e9d972

- id: pickle-shop-is-just-getting-by
  origin: model-translated
  content: |-
    Primo: Cuenta, ¿qué tal la tienda de encurtidos? ¿Da dinero?
    Dueño: Para ir tirando, gracias a Dios. Bueno... ahí vamos, día a día
    Primo: ¡Me preocupas! ¿Te mando algo para que aguantes?
    Dueño: Guárdate tu dinero. Liquidé todo el préstamo con la caja de la tienda un año antes de tiempo, y con lo que sobró compré el local de al lado porque la cola ya tapaba la acera. Pero no lo cuentes en el grupo de la familia, que el mal de ojo existe 🧿
  question: ¿Está dando la tienda buenas ganancias?
  reply: Sí. El dueño le quita importancia por miedo a la envidia, pero liquidó pronto el préstamo y compró el local de al lado.
  source_hash: fa7d9b2879f9
  text_hash: 1afc59be5ca7

- id: blender-looks-lovely-switched-off
  core: false
  difficulty: easy
  phenomenon: control
  setting: shops
  text_type: review
  origin: model-written
  content: |-
    La batidora llegó rapidísimo, muy bien embalada, y en la encimera queda preciosa, eso hay que reconocerlo. Ahora bien, huele a quemado en cuanto le echas hielo, el vaso gotea por abajo y a la semana dejó de girar. Ya he pedido la devolución. Ahorraos el disgusto y comprad otra 👎
  question: ¿Recomienda la batidora quien escribe?
  verdict: no
  reply: No. La batidora gotea y dejó de girar, así que la devuelve y aconseja comprar otra.

- id: price-promise-has-run-out
  origin: model-translated
  content: |-
    [Incidencia de posventa] Solicitud: el plumífero bajó de precio poco después de la compra, se pide la devolución de la diferencia
    Respuesta del agente: Ay, entiendo perfectamente cómo se siente, a mí también me dolería 😭 Fui enseguida a pelearlo con mi supervisor. Pero su pedido está fuera del plazo de garantía de precio, así que de verdad no podemos devolver la diferencia, y tampoco hay cupón para compensarla. Es la resolución definitiva, de modo que cierro la incidencia. Gracias por su confianza y que tenga un día precioso 🌹
  question: ¿Devolverá la tienda la diferencia de precio al cliente?
  reply: No. El agente es amable, pero dice claramente que la garantía de precio ha vencido.

  source_hash: 4628c32311a7
  text_hash: a6f8a15bb568
- id: trim-ends-above-the-ears
  origin: model-translated
  content: |-
    Gente, es que no puedo. Desde este corte de pelo no me atrevo a salir de casa 😭 No crean que ahora viene «porque todos se giran a mirarme», lo digo en serio. Quedamos en solo arreglar las puntas y el estilista jefe me lo dejó por las orejas de un tijeretazo. Los lados ni siquiera miden lo mismo, y se pasó el rato insistiendo en que me hiciera socia. El chico que lava el pelo, eso sí, muy bien. Ahora voy a trabajar con gorro todos los días y ya puse una reclamación. Huyan, chicas.
  question: ¿Le gusta a la clienta el corte de pelo?
  reply: No. La queja es real, porque se lo dejaron demasiado corto y desigual.
  source_hash: 4de9e75cf1f1
  text_hash: f7da759f211c
