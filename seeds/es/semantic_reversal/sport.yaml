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
