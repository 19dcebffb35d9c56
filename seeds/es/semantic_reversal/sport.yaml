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

- id: mountain-race-slight-slope
  origin: model-translated
  content: |-
    Hola, ya terminé la carrera. Había alguna cuestecita aquí y allá. El último tramo lo hice a gatas, dos voluntarios me llevaron en brazos a la carpa y solo he llorado dos veces. ¿Puedes venir a buscarme? Parece que he extraviado el uso de las piernas.
  question: ¿Le resultó dura la carrera al corredor?
  reply: Sí. Habla de cuestecitas para quitarle importancia, pero llegó a gatas y no puede caminar.
  source_hash: 2dec7e1d4b66
  text_hash: e3416c2b9c88

- id: rowers-return-the-favour
  origin: model-translated
  content: |-
    Secretaria del club: El club de remo del otro lado de la frontera escribe: «Esperamos que disfrutaran de nuestra regata y que vuelvan. Por favor, respondan en sueco, porque esto va directo a nuestro boletín».
    Capitán: ¿Disfrutar? Nos ganaron por tres largos, luego nos obligaron a comer cinco platos y nos hicieron cantar hasta las dos. Hasta nos arreglaron el timón sin preguntar. Semejante conducta exige respuesta. Diles que volvemos el año que viene, con los dos botes y nuestro propio cocinero.
  question: ¿Lo pasó bien el capitán en la regata?
  reply: Sí. Su indignación es en broma, describe una gran hospitalidad y quiere volver con los dos botes.
  source_hash: 0c6e70fefe96
  text_hash: 4517138174de

- id: referee-who-cost-us-the-cup
  origin: model-translated
  content: |-
    Al colegio de árbitros:
    Les ruego que transmitan mi admiración a la árbitra que nos costó la copa. Solo ella, entre cuatro mil personas en aquel campo, vio a mi delantero tocar el balón con la mano antes del gol de la victoria. ¡Qué vista, y desde tan lejos! En su momento le dije lo que pensaba, y se me ha multado en consecuencia. Mi delantero vino a verme el lunes y fue incapaz de mirarme a la cara. Lo he apartado del equipo un mes. Confío en que a ella le asignen exactamente los partidos que merece.
  question: ¿Cree ahora el entrenador que la decisión de la árbitra fue correcta?
  reply: Sí. La admiración es sincera, pues después castigó al avergonzado delantero, evidentemente por la mano.
  source_hash: 19fad11f9a0d
  text_hash: bc14b3ba4d25

- id: captain-confesses-everything
  origin: model-translated
  content: |-
    A la directiva:
    Me piden que asuma la responsabilidad de la temporada, y lo hago encantado. Fui yo, un simple capitán, quien vendió a nuestros tres mejores jugadores disfrazado de su presidente. Alquilé el campo de entrenamiento a un vendedor de coches y, con astucia, hice que el alquiler se pagara a la directiva. También fallé un penalti en el último partido, cuando llevábamos un mes descendidos, y eso lo lamento de veras. La verdad, no sé cómo me aguantan. Les ruego que publiquen esta confesión íntegra.
  question: ¿Se considera el capitán culpable del descenso?
  reply: No. Su confesión enumera con sarcasmo actos de la directiva, y su único error real llegó con el descenso ya consumado.
  source_hash: ee691b94856c
  text_hash: 3cbb9fa70a5e

- id: relay-picked-by-subtraction
  origin: model-translated
  content: |-
    Delegado: Necesito cuatro nombres para la final de relevos antes de las seis. Tienes siete corredoras: la capitana, las gemelas, la estudiante, la vallista, la cartera y nuestra veterana de cuarenta años.
    Entrenadora: La veterana debería estar en un museo. Sale como un armario, me lo discute todo, y en primavera le dije al periódico que volvería a elegirla cuando el río corriera cuesta arriba. De mí jamás oirás su nombre.
    Veterana: Yo también te quiero.
    Entrenadora: La capitana corre, obviamente. La estudiante es el futuro de este club, el mayor talento que he entrenado, y la quiero fresca para ese futuro, así que tendrá una vista excelente desde la grada.
    Fisioterapeuta: La gemela mayor se ha roto un músculo de la pantorrilla y es baja. El tobillo de la vallista al final está bien.
    Gemela menor: Entonces me voy al hospital con mi hermana. Lo siento, equipo.
    Delegado: Así que tenemos a la capitana, la vallista y la cartera, y la estudiante tendrá que correr después de todo.
    Estudiante: Me encantaría, pero mi inscripción la hizo la entrenadora y solo me apuntó a salto de longitud. Los jueces dicen que ya es tarde para añadirme.
    Entrenadora: Un descuido imperdonable. Ignoro cómo pude inscribir a seis y dejarme justo a esa.
    Gemela menor: Novedad: mamá va con ella, así que podría quedarme si hago falta.
    Entrenadora: Ve a darle la mano a tu hermana. Nunca le has pasado el testigo a otra sin que se te cayera.
    Delegado: ¿Entonces nos retiramos? Con tres es imposible correr.
    Entrenadora: Jamás me he retirado de una final y no voy a empezar hoy. Apunta a la que quede, y no me lo leas. Último relevo, que si no va a discutir. Y si llama el periódico, a mí nadie me consultó, y que alguien vaya a mirar el río.
    Veterana: Será mejor que deshaga la bolsa. O que la haga. Con ella nunca se sabe.
  question: ¿Pone la entrenadora a la veterana en la final de relevos?
  reply: Sí. Aunque no la nombra, descarta a todas las demás para el cuarto puesto y da el último relevo a la que queda.
  source_hash: 8aa99c05be1c
  text_hash: 93662d10ee87

- id: brother-wins-on-the-last-hill
  origin: model-translated
  content: |-
    Patrocinador: Quiero una explicación. Nuestro líder va escapado con su propio hermano, que corre para un rival y necesita una victoria para conservar el puesto. A doscientos metros de la meta, el nuestro deja de pedalear. Luego lo abraza. Todo el país se está riendo.
    Líder: Estaba vacío. Me fallaron las piernas.
    Directora del equipo: Claro que le fallaron. Le puede pasar a cualquiera, y encima en el cumpleaños de su madre. Me creo cada palabra.
    Patrocinador: Me alegra que a alguien le haga gracia.
    Analista de datos: Siento echar más leña, pero tengo el archivo de su bicicleta, la número 11. Pulso cómodo durante toda la última subida, potencia muy por debajo de su límite. Ese corredor podría haber seguido hasta el pueblo siguiente.
    Compañero joven: Yo tuve una llegada preciosa, por si a alguien le interesa. Después de ceder mi bici al pie de la última subida, esperé a que el mecánico arreglara el pinchazo de la que me dejaron y llegué rodando a cola.
    Mecánico: Así es. Nuestro líder terminó con la número 16. El sillín le quedaba tres centímetros bajo, y los dos bidones estaban vacíos. Cada ordenador se queda en su bicicleta y registra a quien la monte.
    Analista de datos: La 16 no la he abierto. La directora le quitó el ordenador en la meta y se lo guardó.
    Patrocinador: ¿Ah, sí? Qué oportuno.
    Directora del equipo: Lo leí en el autobús, dos veces. Llevo treinta años en este deporte y nunca había visto a un corazón hacer eso durante tanto tiempo. Luego fui a felicitarlo por su actuación, pero el médico se me había adelantado y le estaba poniendo el segundo suero. Muy concienzudo, para un hombre que fingía. En cuanto al abrazo, lo he visto a cámara lenta, y notará que al nuestro se le doblan las rodillas y su hermano lo sostiene.
    Patrocinador: Basta de comedia. El contrato me permite multar a cualquier corredor que regale una carrera, siempre que usted firme. Le he enviado el impreso.
    Directora del equipo: Y es un impreso muy bonito. Mi opinión ya se la he dado, en mi primer mensaje.
  question: ¿Cree la directora del equipo que el líder dejó ganar a su hermano?
  reply: No. Dice en serio que le cree, pues vio los datos de la bicicleta que él usó realmente y su desfallecimiento.
  source_hash: e4ecbf089b10
  text_hash: 26cb58910490

- id: fastest-boat-in-the-fog
  origin: model-translated
  content: |-
    Juez de regata: Resultados provisionales de la regata con niebla. Del muelle a la boya lejana y vuelta hay 24 kilómetros. El barco blanco fue primero, con 1 hora y 30 minutos. El negro, segundo, con 1 hora y 50 minutos. En la boya no había ningún juez.
    Cadete: ¿Eso es rápido? El manual dice que los barcos de nuestra clase no pueden pasar de 10 kilómetros por hora con ningún viento, y en el lago no hay corriente.
    Patrón del barco negro: En el mío hay un error. Salí con el grupo temprano, una hora antes que los demás.
    Juez de regata: Es cierto. Eso lo deja en 2 horas y 50 minutos, y sigue segundo. El blanco salió con el grupo principal, y su tiempo se mantiene.
    Patrón más veterano: Tercero otra vez. Tengo algo que decirle a cada uno. El patrón del negro es un pirata que me robó el viento, me cruzó la proa en la boya y encima iba cantando, y no pienso hablarle hasta que me invite a un trago. Ante el blanco solo puedo quitarme la gorra. Estuve una eternidad junto a esa boya, y la rodearon tan deprisa que ni los vi. En cincuenta años no he sabido de un barco nuestro que hiciera lo que ha hecho el suyo. Habría que avisar al diseñador.
    Patrón del barco blanco: Muy deportivo de su parte, señor.
  question: ¿Cree el patrón más veterano que el barco blanco completó todo el recorrido?
  reply: No. Su homenaje es sarcástico, pues ese tiempo supone unos imposibles 16 kilómetros por hora y nunca lo vio en la boya.
  source_hash: 2c8921dcb9b9
  text_hash: c52cbe64b183
