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
