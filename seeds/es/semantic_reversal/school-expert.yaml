- id: pass-rate-and-the-museum-trip
  origin: model-translated
  content: |-
    Director: Han llegado los resultados de la prueba regional. La clase del pasillo de arriba ha pasado del 60 por ciento de aprobados al 100, y la del pasillo de abajo, del 60 al 70. Comentarios para el consejo escolar, por favor.
    Profesor de arriba: Trabajo duro y altas expectativas, nada más.
    Profesora de abajo: Siento no haber estado a la altura. Se presentaron mis treinta, incluidos dos muy resfriados.
    Secretaria: Para el expediente: la clase de arriba también tiene treinta matriculados, y se enviaron dieciocho exámenes. Los demás estaban esa mañana en el museo del transporte.
    Director: Una coincidencia desafortunada. Esas fechas las fija el museo, creo.
    Secretaria: Así fue con la clase de abajo, que va en junio. La de arriba también estaba apuntada para junio, hasta que su profesor llamó y pidió esa mañana. Eligió él mismo a los doce, como premio al esfuerzo.
    Subdirectora: He repasado las notas de ambas clases, y las del año pasado. A la de abajo debería darle vergüenza: un año entero de trabajo, y lo único que puede mostrar son tres niños más que saben hacer fracciones. Arriba tenemos algo mucho más raro. Dieciocho aprobaron el año pasado, dieciocho este año, los mismos dieciocho, y de ahí él ha sacado cuarenta puntos. Y qué conmovedor que los premios al esfuerzo recayeran justo en los doce que a mí me habrían preocupado. Me gustaría que el consejo oyera cómo se hizo, paso a paso, de sus propios labios. He pedido al inspector regional que venga también a aprender.
    Director: Espléndido. Da gusto verte por una vez tan generosa con un colega.
  question: ¿Cree la subdirectora que el resultado de la clase de arriba fue amañado?
  reply: Sí. Su admiración es sarcástica, pues señala que aprobaron los mismos dieciocho y que el profesor mandó al museo a los doce más flojos.

  source_hash: 01e5056ef684
  text_hash: 9bcf6f0bce6d
- id: water-boils-at-ninety-four
  origin: model-translated
  content: |-
    Profesor de ciencias: Ya tengo sus resultados sobre el punto de ebullición del agua. El libro dice 100 grados. Al grupo de la puerta le dio 100; al del centro, 100; y al de la ventana, 94, tres veces seguidas. Qué mañana. Voy a colgar el informe del grupo de la ventana en la pared, donde lo vea toda la escuela.
    Alumna del grupo de la ventana: Por favor, no lo haga. Sabemos que está mal. Hasta secamos el termómetro y volvimos a empezar, y por eso no terminamos la gráfica.
    Profesor de ciencias: Y escribieron: «Fuimos incapaces de obtener la respuesta correcta y no sabemos por qué». En veinte años nadie me había entregado una frase igual. La leí en voz alta en la sala de profesores.
    Alumno del grupo de la puerta: Uy. Nosotros acabamos en cinco minutos.
    Profesor de ciencias: Ya lo noté, y su mechero apenas estaba tibio. Cuánta eficacia.
    Representante de los padres: Mi hija está en el grupo de la ventana y llegó a casa llorando. ¿Hace falta poner a los niños en ridículo?
    Técnica de laboratorio: Perdón por interrumpir, ¿me devuelve los termómetros azules? Son del lote defectuoso que marca seis grados de menos, y estaba a punto de tirarlos cuando usted me los pidió.
    Alumno del grupo del centro: El nuestro era azul.
    Alumno del grupo de la puerta: Eran todos azules.
    Profesor de ciencias: Mañana, lo prometo. Antes los van a necesitar dos grupos a la hora del almuerzo. A quien ha escrito por su hija: mantengo cada palabra. Se ha ganado exactamente lo que dije, y he enviado su nombre a los organizadores de la feria de ciencias para que también ellos le echen un vistazo.
  question: ¿Está ridiculizando el profesor al grupo de la ventana?
  reply: No. Su elogio es sincero, pues repartió adrede termómetros que marcan seis grados de menos y solo ese grupo informó con honradez.

  source_hash: 8d6f101189fd
  text_hash: cdb61a034fdb
- id: cave-trip-needs-one-signature
  origin: model-translated
  content: |-
    Profesor de geografía: ¿Puedo llevar a los mayores a hacer espeleología en mayo?
    Directora: Qué idea tan emocionante. ¡Treinta niños bajo tierra! Firmaré en cuanto el administrador confirme el seguro.
    Profesora de música: ¿Y puedo yo llevar al coro a la costa?
    Directora: ¿Ese estruendo, en una playa pública? Pregúntemelo cuando tenga también el seguro.
    Administrador: La aseguradora solo estudia una excursión cuando la directora ya la ha firmado. Lleva años siendo así. La póliza la negoció ella misma.
    Profesora de música: Yo tuve el mismo problema, así que fui a su despacho. Me llamó pesada y escribió en mi impreso «aprobado, pendiente del seguro», y la cobertura llegó en una hora.
    Profesor de geografía: Ah, qué bien. ¿Podría poner esas mismas cuatro palabras en el mío?
    Directora: Con una salidita como la del coro se pueden tomar atajos, pero la suya es demasiado importante para tratarla de forma tan chapucera. Quiero que se haga como es debido, primero el seguro. Cuenta con todo mi apoyo, y me dolería que pensara que el retraso es cosa mía.
    Profesor de geografía: Gracias, significa mucho para mí. El centro de espeleología nos guarda las plazas hasta el viernes. ¡Administrador, le toca!
    Directora: Siga insistiéndole. Y como veo que los microbuses están libres esa semana, se los he prestado al coro.
  question: ¿Piensa la directora permitir que se haga la excursión a la cueva?
  reply: No. Exige a sabiendas un orden de trámites imposible, del que eximió al coro, y ya ha cedido los microbuses.
  source_hash: 83c0eea25cd1
  text_hash: 355898f312d6
