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
