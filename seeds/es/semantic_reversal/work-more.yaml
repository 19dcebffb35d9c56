- id: intern-wanted-for-crimes
  origin: model-translated
  content: |-
    El equipo del almacén busca a nuestra becaria de verano por etiquetar todas las estanterías, arreglar el escáner y hacernos quedar a los demás como unos vagos. Se cree que el viernes huirá a la universidad. Habrá tarta a las tres, y allí haremos un último intento de detenerla.
  question: ¿Valora el equipo a la becaria?
  reply: Sí. Los cargos son una broma que enumera su buen trabajo, y el equipo querría que se quedara.

  source_hash: 037eafa39f8f
  text_hash: 0bd52a8b42df
- id: offer-shown-to-the-family
  origin: model-translated
  content: |-
    Su oferta es la más generosa que he recibido nunca, y se la he enseñado a toda mi familia. Conocer a su equipo me convenció de que el suyo es el mejor taller del sector. También me hizo ver cuánto quiero construir todavía aquí, y a ustedes les debo la larga conversación que tuve después con mi actual jefe. Los animaré desde el otro lado del río, y envidio a quien ocupe ese banco de trabajo.
  question: ¿Está rechazando el empleo quien escribe?
  reply: Sí. Entre tantos elogios, se queda con su jefe actual y da por hecho que el puesto será para otro.

  source_hash: fe20a656ef4d
  text_hash: 298a7b1ff740
- id: two-references-one-hint
  origin: model-translated
  content: |-
    Sus dos candidatos se formaron conmigo, y ni se me ocurriría ponerlos en orden. El mayor es un encanto: el favorito de todos en el almuerzo, soberbio al presentar los resultados del equipo y tan generoso que deja a los demás toda la experiencia de producirlos. La más joven da más trabajo. Me dijo delante de un cliente que mis cálculos del puente estaban mal, y aún no se lo he perdonado del todo. Ahora es un puente excelente. Comenta usted que quien ocupe el puesto trabajará a solas en una presa remota.
  question: ¿Está orientando quien escribe al lector hacia la candidata más joven?
  reply: Sí. Al mayor lo elogia por presentar trabajo ajeno, y a ella la muestra competente, que es lo que exige un puesto solitario.

  source_hash: e3e2598e5066
  text_hash: e94b02338967
- id: chef-resigns-again
  origin: model-translated
  content: |-
    Jefe de cocina: Se acabó. Renuncio. Busquen a otro tonto que cocine en ese fogón.
    Camarero: Tercera vez este mes. La última volvió antes de la sopa.
    Dueño: Hasta mañana, chef. ¿Pido el pescado de siempre?
    Jefe de cocina: Pide lo que quieras, viejo tacaño, te voy a extrañar. El número del pescadero está en la pared, y la salsa, en el cuaderno azul. La chica nueva lleva tres semanas haciéndola sola y nadie lo ha notado.
    Camarero: ¿El cuaderno con el que decía que lo enterrarían?
    Jefe de cocina: Me he llevado mis cuchillos. La llave está en el buzón.
  question: ¿Piensa el jefe de cocina irse de verdad?
  reply: Sí. Esta vez ha formado a una sucesora, ha cedido su receta secreta, se ha llevado los cuchillos y ha devuelto la llave.
  source_hash: a74061aada4d
  text_hash: 07538d54cbe5
