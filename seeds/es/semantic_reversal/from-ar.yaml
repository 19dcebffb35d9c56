- id: generator-brings-the-family-together
  origin: model-translated
  content: |-
    A la administración del generador del barrio, un saludo:
    Dios se lo pague por este mes. Gracias a ustedes cenamos cada noche a la luz de las velas como recién casados, los niños se han aprendido la posición de las estrellas y la nevera se ha convertido en un zapatero excelente. Lo mejor es que el cobrador, bendito sea, no se corta nunca. Por favor, no cansen al generador, déjenlo descansar, que su salud importa más que nosotros.
  question: ¿Está el abonado satisfecho con el servicio del generador?
  reply: No. El agradecimiento es irónico, pues la luz se va cada noche y solo el cobrador cumple.
  source_hash: f1f7ca6a6574
  text_hash: 41d9855ba45e
- id: suitor-deserves-the-very-best
  origin: model-translated
  content: |-
    Buenas tardes, querida. De verdad que iluminaron nuestra casa al venir a pedir la mano de la niña, y su hijo es todo educación y buenos modales, mil familias lo querrían. Lo hemos hablado con su padre y con ella, y ya sabes que el matrimonio es cosa del destino. Que Dios le mande una buena muchacha que lo haga feliz, y no olvides invitarnos a su boda. La caja que dejaron se la llevará mañana el chófer tal como estaba, y seguimos tan amigas como siempre 🌹
  question: ¿Aceptó la familia de la joven la propuesta de matrimonio?
  reply: No. La madre elogia al joven, pero le desea otra novia y devuelve el regalo.
  source_hash: fcfa016a0ca9
  text_hash: e7b135671bec
- id: video-editor-is-cursed-for-the-tears
  origin: model-translated
  content: |-
    Videógrafo: Te mandé el vídeo de la graduación ya montado, dime qué tal
    Cliente: Maldito seas, hombre, ¿¿qué nos has hecho?? 😭
    Cliente: Mi padre, que no ha soltado una lágrima en su vida, salió al balcón echándole la culpa al polvo, y mi madre lo puso siete veces hasta que se quemó la comida. No tienes perdón de Dios
    Videógrafo: ¿Le cambio algo?
    Cliente: Ni se te ocurra tocarle un segundo, criminal. Y resérvanos ya la boda de mi hermana
  question: ¿Le gustó el vídeo al cliente?
  reply: Sí. Los insultos son broma, pues el vídeo emocionó a su familia y lo quiere para la boda de su hermana.
  source_hash: 768054c2cf1c
  text_hash: 555387e6de01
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
- id: driving-instructor-earns-her-praise
  origin: model-translated
  content: |-
    ¡Bendita paciencia! Subí el coche a la acera, confundí el freno con el acelerador, y la instructora, con toda la calma: «No pasa nada, lo repetimos». Sé que suena a burla, pero lo digo literalmente. Jamás levantó la voz ni llegó tarde a una clase, y aprobé el examen a la primera tras años de miedo. Ya apunté a mi hermana con ella, que Dios le dé salud 🚗
  question: ¿Recomienda la autora a esta instructora?
  reply: Sí. El elogio es sincero, pues la instructora fue paciente y la autora aprobó el examen y apuntó a su hermana.
  source_hash: 8ccd7f86d102
  text_hash: c5f103d610fd
- id: guest-really-has-a-hotel
  origin: model-translated
  content: |-
    Tío: Me dicen que vienes al congreso. Te quedas con nosotros, la cama está hecha
    Sobrino: Gracias, tío, pero no quiero ser una carga
    Tío: ¡Qué vergüenza! Te juro que no duermes en un hotel teniendo abierta la casa de tu tío
    Sobrino: Es un honor, y no es un cumplido para que insistas. La empresa pagó el hotel y nos obliga a dormir allí con la delegación, así que esta vez no me quedo con vosotros. Paso a tomar café y me vuelvo
    Tío: Qué remedio, café entonces ☕
  question: ¿Dormirá el sobrino en casa de su tío?
  reply: No. Su negativa va en serio, pues la empresa lo obliga a dormir en el hotel y solo irá a tomar café.
  source_hash: fe714e215784
  text_hash: fb021c030f0e
