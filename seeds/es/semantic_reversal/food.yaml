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

- id: beef-noodles-spare-the-cow
  origin: model-translated
  content: |-
    El dueño se merece un aplauso 👍 Pedí los fideos con ternera de la casa con extra de carne, abrí la caja y las lonchas eran tan finas que dejaban pasar la luz. Qué manejo del cuchillo. A este paso, una vaca le dura hasta fin de año y sale con un rasguño. Un santo. Y cómo cuida mi línea: terminé como si no hubiera comido y luego me hice unos fideos instantáneos. Que prospere el negocio.
  question: ¿Está el cliente satisfecho con el tamaño de la ración?
  reply: No. Los elogios son irónicos, porque apenas había carne y el cliente se quedó con hambre.
  source_hash: 41b1d072064b
  text_hash: 6ad0c875ad6a
