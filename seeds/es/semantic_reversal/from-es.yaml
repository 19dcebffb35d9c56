- id: bank-app-protects-savings
  core: false
  difficulty: easy
  phenomenon: sarcasm
  setting: banking
  text_type: review
  origin: model-written
  content: |-
    ⭐⭐⭐⭐⭐ Menuda joya de actualización. Desde que la instalé he ahorrado muchísimo, básicamente porque no consigo entrar. Pongo la huella, me pide la clave; pongo la clave, me pide la huella. Así nos pasamos las tardes. Ole por el equipo, de verdad, os habéis lucido. Mañana me llevo la nómina a otro banco, para no abusar.
  question: ¿Está el cliente satisfecho con la actualización?
  verdict: no
  reply: 'No. El elogio es irónico: el cliente no consigue entrar en la aplicación y va a cambiar de banco.'
- id: taco-stand-wrecks-the-diet
  core: false
  difficulty: medium
  phenomenon: mock_complaint
  setting: food
  text_type: review
  origin: model-written
  content: |-
    Pésimo servicio, la verdad 😤 Uno llega con toda la intención de cenar ligero y estos señores tienen el descaro de hacer los tacos así de buenos. Ya van cuatro veces esta semana. El taquero hasta me saluda y me aparta mi banquito. Mi dieta, destruida. Por favor no vengan, que luego se hace fila y me toca esperar.
  question: ¿Le gusta el puesto de tacos a quien escribe?
  verdict: yes
  reply: 'Sí. La queja es en broma: vuelve a cada rato porque los tacos le parecen buenísimos.'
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
- id: support-line-answers-at-once
  core: false
  difficulty: medium
  phenomenon: control
  setting: housing
  text_type: support_ticket
  origin: model-written
  content: |-
    Asunto: Increíble lo de ustedes
    Llevaba años oyendo cosas de su servicio técnico, ya se imaginarán cuáles, y ayer por fin me tocó vivirlo. Llamé con el café hecho y el sofá preparado para pasar el día con la musiquita de espera. Pues contestaron enseguida, el técnico llegó antes del almuerzo y la conexión quedó volando. Qué barbaridad. Pueden cerrar el caso, y háganle llegar mi felicitación al muchacho.
  question: ¿Quedó el cliente contento con el servicio técnico?
  verdict: yes
  reply: Sí. Contestaron enseguida y arreglaron la conexión, así que la felicitación es sincera.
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
- id: stew-can-be-eaten
  core: false
  difficulty: hard
  phenomenon: understatement
  setting: food
  text_type: group_chat
  origin: model-written
  content: |-
    Nuera: Y qué tal mi cocido? Sea sincero, suegro 😬
    Suegro: Psé. Se deja comer. Cosas peores he probado.
    Nuera: Vaya... bueno, lo que sobró se lo bajo al perro
    Suegro: Quieta ahí. Lo que sobró está ya en mi nevera, y eso que repetí tres veces. Y a ver si le pasas la receta a tu suegra, pero que parezca cosa tuya.
  question: ¿Le gustó el cocido al suegro?
  verdict: yes
  reply: Sí. Le quita importancia, pero repitió tres veces, se guardó las sobras y quiere la receta.
