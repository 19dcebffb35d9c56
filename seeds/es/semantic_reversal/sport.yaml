- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    Capitán: ¿Volverás a ser nuestro portero la próxima temporada?
    Portero: ¿Más barro, más moratones, más mañanas helándome detrás de esa defensa sin remedio? Antes me como los guantes.
    Capitán: Eso dices todos los años, y luego llegas el primero.
    Portero: Es verdad, y nunca he sabido resistirme a este grupo. Bueno, está bien, apúntame a la cena del equipo. De todos modos, los guantes están a salvo: los vendí junto con las botas, y he aceptado un trabajo que me ocupa todos los días de partido. Paciencia con quien herede mi camiseta.
  question: ¿Piensa el portero jugar con el equipo la próxima temporada?
  reply: No. Esta vez la negativa va en serio, pues ha vendido los guantes y las botas y trabajará todos los días de partido.

  source_hash: 42ce412967f8
  text_hash: d303ad40f450
- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    Esta piscina me ha arruinado las mañanas, y toda la culpa es del personal. El agua está turbia, las duchas salen frías y abren con media hora de retraso, así que siempre pierdo el autobús. Hablo de este sitio sin parar. Pregunten a cualquiera de los amigos a los que he advertido que ni se acerquen.
  question: ¿Recomendaría el nadador la piscina?
  reply: No. Sus quejas sobre el agua, las duchas y los retrasos son reales, y advierte a sus amigos que no vayan.

  source_hash: 38e916dbe68d
  text_hash: 6bc741e29742
- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    Ayudante: El comentarista de la radio dice que esta temporada descendemos.
    Entrenador: Ah, el gran profeta. Nueve temporadas lleva pronosticando si nos salvamos, y nueve veces ha fallado. Apostaría mi casa contra cualquier cosa que diga.
    Ayudante: Perdón, solo oí el final. Eso era sobre nuestros vecinos. De nosotros dice que estamos totalmente a salvo.
    Entrenador: ¿Eso dice? Qué amable. En fin, ¿quién soy yo para dudar de semejante historial? Para el verano serán diez. Me cuentan que los campos de la división inferior son muy bonitos.
  question: ¿Cree el entrenador que el equipo va a descender?
  reply: Sí. Cree que el comentarista fallará por décima vez, y este dice que el equipo está a salvo.
  source_hash: a3e0890d31b7
  text_hash: db26cd3d1e21
