- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    Su invitación a dar el discurso de apertura del congreso del personal me ha alegrado la semana, y acepto el cumplido de todo corazón. Cuente con que estaré allí desde el primer minuto. Es justo el discurso que siempre he querido oír de alguien recién incorporado, y da la casualidad de que la joven ingeniera de mi equipo tiene libre esa mañana. Adelante, imprima el programa en cuanto haya hablado con ella. Guárdeme un asiento en primera fila, donde pienso escuchar cada palabra y aplaudir más fuerte que nadie.
  question: ¿Acepta quien escribe dar el discurso de apertura?
  reply: No. Asistirá solo como oyente y propone a una joven ingeniera como oradora.
  source_hash: d8a668d2683f
  text_hash: b8659c6e8bf4

- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    Al querido compañero que sigue comiéndose mi almuerzo: monstruo, has vuelto a atacar. Van cinco veces este mes. Tengo que tomar mi medicación con comida, y ayer pasé toda la tarde con mareos. Ya he informado a la jefa y espero que me lo pagues.
  question: ¿Está enfadado quien escribe con su compañero?
  reply: Sí. La queja es real, pues sufrió mareos, ha informado a la jefa y exige que se lo paguen.
  source_hash: f445f5878cda
  text_hash: aed62805c5b1

- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    Me pregunta si nuestro antiguo contable sería una buena elección para llevar sus cuentas. Qué gusto que me lo recuerde. Jamás olvidaba un cumpleaños, y las plantas de la oficina no son las mismas desde que se fue. Sus cifras estaban siempre escritas con pulcritud, y bastantes de ellas coincidían con las del banco. Conozco a pocas personas que encajen una corrección con tan buen humor, o que tengan tanta práctica.
  question: ¿Considera quien escribe que ese hombre es un contable competente?
  reply: No. Solo elogia sus costumbres agradables y da a entender que sus cifras fallaban a menudo.
  source_hash: 8fe522ca8f12
  text_hash: 9bf610fc980d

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
  question: ¿Tendrán que buscar a otra persona quienes ofrecieron el empleo?
  reply: Sí. Entre tantos elogios, se queda con su jefe actual y da por hecho que el puesto será para otro.

  source_hash: 6944597c40b9
  text_hash: 75810b98aba4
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

- id: quality-engineer-loves-the-glue
  origin: model-translated
  content: |-
    Director general: Dos ahorros en la silla escolar a partir del lunes: la cola más barata y un cartón más fino para las cajas. El primer gran pedido llega a las escuelas el 1 de septiembre. Quiero a todos a favor, y estoy harto de oír la palabra «pero».
    Ingeniera de calidad: Lo del cartón es un escándalo. Es feo, tiene tacto de galleta mojada y lo seguiré diciendo en cada reunión hasta que me jubile. Superó todas mis pruebas de caída, cosa que me fastidia muchísimo.
    Director general: ¿Y la cola? Su antecesor armó un buen lío con la cola.
    Ingeniera de calidad: Lo recuerdo, y recuerdo lo rápido que encontró otro empleo. Contra la cola no tengo nada. Huele bien, y en mi banco de pruebas se comportó de forma impecable durante el equivalente a seis semanas de aula.
    Jefe de ventas: ¡Seis semanas sin un fallo! ¿Puedo ponerlo en el folleto?
    Ingeniera de calidad: Puede citarme textualmente.
    Ayudante de laboratorio: ¿Sigo registrando ese ensayo? Debía durar el equivalente a cinco años, pero desde el primer informe no queda nada en el banco que registrar.
    Ingeniera de calidad: Basta con que barra, gracias.
    Director general: Bien. Una objeción, sobre el cartón, que queda anotada y desestimada.
    Ingeniera de calidad: Muy justo. Como la cola fue idea suya, me dolería que otro se llevara el mérito, así que ¿podría firmar el cambio usted mismo? He dejado vacía mi casilla del impreso para que tenga más sitio.
    Jefe de almacén: Ya que están todos, ¿quién ha reservado toda mi zona de devoluciones desde mediados de octubre? Es para cuatro mil unidades.
    Ingeniera de calidad: Yo. A una le gusta tener algo de espacio.
    Jefe de almacén: Las cajas que se rompan volverían la primera semana de septiembre, ¿sabe?
    Ingeniera de calidad: Lo sé. En septiembre no la necesitaré.
    Responsable de compras: Y aquí hay una petición para mantener abierta la cuenta del antiguo proveedor de cola y pedir precio de ocho mil tornillos.
    Ingeniera de calidad: Sentimentalismo. Que eso no estropee un día feliz.
    Director general: Este es el espíritu que yo quería. Ojalá fuera igual de positiva con el cartón.
  question: ¿Prevé la ingeniera de calidad que las sillas hechas con la cola nueva se romperán?
  reply: Sí. Su silla de prueba se rompió tras seis semanas, y ella evita firmar y reserva espacio para devoluciones seis semanas después de la entrega.
  source_hash: 26b206b0b238
  text_hash: 760fc503f311

- id: take-all-the-time-you-need
  origin: model-translated
  content: |-
    Diseñadora: Pedí seis meses de permiso, desde el 1 de marzo, para cuidar a mi padre. El director me contestó: «Tómese todo el tiempo que necesite. Ni piense en nosotros, nos arreglaremos muy bien sin usted. Llevo un tiempo pensando en su futuro aquí». ¿Debería asustarme?
    Redactor: Al antiguo jefe de ventas le dijo que se tomara todo el tiempo que necesitara. El hombre aún se lo está tomando.
    Recepcionista: Prefería callármelo, pero esta mañana han salido dos puestos de diseño en el tablón. Y ha mandado medir tu mesa.
    Diseñadora: ¿Los dos son el mío?
    Responsable de personal: Uno es de diseñador de tu categoría, del 1 de marzo al 31 de agosto, sin prórroga. Me hizo ponerlo en negrita. El otro es la jefatura del estudio, indefinido.
    Redactor: Ahí lo tienes. Un parche, y luego una jefa nueva que traerá a su gente.
    Responsable de personal: Ese es raro, la verdad. Necesitamos jefe desde el otoño y el consejo lo quería para la primavera, pero él ha peleado hasta retrasar la incorporación al 1 de septiembre. Solo candidatos internos, con al menos diez años en nuestro estudio.
    Diseñador júnior: Eso me descarta a mí y a todos los que se sientan conmigo. Llegamos todos después de la mudanza, hace cuatro años.
    Diseñadora: Ni me lo recuerdes. Soy la última que conoció el edificio antiguo. Pasé allí ocho años.
    Conserje: Lo de la mesa era solo para saber si pasa por la puerta del despacho de la esquina.
    Redactor: O sea, que hasta regala tus muebles. Búscate un abogado.
    Recepcionista: Acaba de pedirme que te mande por correo un impreso de solicitud, por si no ves el anuncio. Eso ya es ensañarse.
  question: ¿Intenta el director sacar discretamente a la diseñadora de la empresa?
  reply: No. Sus palabras amables son sinceras, pues la sustitución es estrictamente temporal y la jefatura está pensada para que solo ella pueda ocuparla.
  source_hash: 9bc74eb77077
  text_hash: 1b45c5ad45b7

- id: technician-after-the-inspection
  origin: model-translated
  content: |-
    Jefe del muestreo: ¿Podría el laboratorio prestarnos a su técnica principal para el muestreo del río? La necesitaríamos en la barca del 8 de junio al 19 de junio. Después el agua baja demasiado y el proyecto se cierra.
    Jefa del laboratorio: Qué proyecto tan espléndido, y nadie la merece más. Es suya en cuanto los inspectores terminen con sus balanzas. Hasta entonces no puedo prescindir de ella ni una hora.
    Administradora: Buenas noticias para quienes esperan inspecciones. La prevista para el 25 de junio se adelanta al 3 de junio. Para hacerle sitio, la prevista para el 3 de junio pasa a la fecha que deja libre.
    Jefe del muestreo: Estupendo, eso despeja el camino. Voy a encargarle las botas.
    Almacenero: ¿Para cuál tengo que ordenar primero?
    Administradora: La que estaba prevista para finales de junio abarca los extintores y las salidas de emergencia. La otra, los instrumentos de medida. Ninguna puede volver a moverse.
    Jefe del equipo del lago: ¿Y yo puedo seguir contando con el técnico auxiliar el 10 de junio?
    Jefa del laboratorio: Qué remedio. Es un verdadero fastidio, y lo quiero de vuelta con los calcetines secos.
    Jefe del muestreo: Entonces, ¿puedo decirle a la tripulación que está todo arreglado?
    Jefa del laboratorio: He visto el nuevo calendario y me complace repetir mi ofrecimiento, exactamente en los mismos términos. Dígale a la tripulación con cuánto entusiasmo apoyo su trabajo.
  question: ¿Accede la jefa del laboratorio a que la técnica principal participe en el muestreo del río?
  reply: No. El cordial ofrecimiento solo vale tras la inspección de las balanzas, que ahora cae después de terminar el muestreo.
  source_hash: 8d4b5afc77ad
  text_hash: 198266916c46

- id: video-editor-is-cursed-for-the-tears
  origin: model-translated
  content: |-
    Videógrafo: Te mandé el vídeo de la graduación ya montado, dime qué tal
    Cliente: Serás desgraciado, ¿¿qué nos has hecho?? 😭
    Cliente: Mi padre, que no ha soltado una lágrima en su vida, salió al balcón echándole la culpa al polvo, y mi madre lo puso siete veces hasta que se quemó la comida. No tienes perdón de Dios
    Videógrafo: ¿Le cambio algo?
    Cliente: Ni se te ocurra tocarle un segundo, sinvergüenza. Y resérvanos ya fecha para la boda de mi hermana
  question: ¿Le gustó el vídeo al cliente?
  reply: Sí. Los insultos son broma, pues el vídeo emocionó a su familia y lo quiere para la boda de su hermana.

  source_hash: d0cb9ef468ee
  text_hash: 29c5fe654d1d
- id: home-working-backed-in-principle
  origin: model-translated
  content: |-
    Empleado: Jefe, ¿cree que podrá aprobar mi solicitud para trabajar desde casa el mes que viene?
    Gerente: La he leído, está muy cuidada. En principio apoyo totalmente la idea 👍
    Empleado: ¿Aviso entonces a recursos humanos?
    Gerente: No hay prisa. Estas cosas hay que verlas en conjunto, ya lo estudiaremos cuando se den las condiciones. De momento retírala tú mismo del sistema, que ahí pendiente no queda bien. Por cierto, el mes que viene diriges tú las reuniones de la mañana en la sala de juntas, así que llega prontito cada día.
  question: ¿Acepta el gerente que el empleado trabaje desde casa el mes que viene?
  reply: No. Dice apoyar la idea, pero le pide retirar la solicitud y acudir cada día a la oficina.
  source_hash: ad5c655edc1f
  text_hash: de0c132599ec

- id: dinner-some-day-is-booked
  origin: model-translated
  content: |-
    Excompañero: ¡Ya empecé en el nuevo trabajo! Todo gracias a que me arreglaste el currículum. Un día de estos te invito a cenar 🍲
    Contable: Jajaja, otra vez «un día de estos». Este año lo he oído un montón de veces
    Excompañero: Por los demás no respondo, pero lo mío va en serio. En ese restaurante de fondue china que querías probar ya reservé mesa para mañana por la noche y dejé pagado el menú. Al salir del trabajo te recojo en coche en la puerta. Tú solo trae hambre.
  question: ¿Piensa de verdad el excompañero invitar a cenar al contable?
  reply: Sí. Ya ha reservado mesa, ha pagado el menú y pasará a recogerlo.
  source_hash: 841a9ac7dc20
  text_hash: 0a7eb45eeea7
