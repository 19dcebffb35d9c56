- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Gracias por permitir que nuestra revista leyera sus poemas. Pasaron de mano en mano por toda la redacción, y el del transbordador nos conmovió a todos. Una obra de esta calidad merece un editor con más espacio del que tenemos, y estamos seguros de que pronto lo encontrará. Le devolvemos el manuscrito con nuestra admiración.
  question: ¿Va a publicar la revista los poemas?
  reply: No. Pese a los elogios, devuelve el manuscrito y sugiere buscar otro editor.
  source_hash: 9b628230065b
  text_hash: 7910bb191398

- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    ¿Una banda de metales ensayando en mi granero? Es la peor idea que he oído en todo el año. Las gallinas dejarán de poner, y yo me vine al campo buscando paz. Así se lo dije a su director, y mi mujer opina lo mismo. El interruptor está detrás del heno, la llave debajo del cubo azul, y quien siga soplando después de las diez se las verá conmigo.
  question: ¿Tendrá la banda que buscar otro lugar para ensayar?
  reply: No. Se queja, pero les dice dónde está la llave y a qué hora deben dejar de tocar.

  source_hash: a4d764a216d2
  text_hash: 4fc94021b02e
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Secretario del club: Hay una queja de que la niña nueva es demasiado fuerte para el grupo de la tarde. ¿La paso al fin de semana?
    Socio más veterano: ¿Demasiado fuerte? Es una amenaza. Veinte años invicto, y ahora pierdo cada semana contra una cría con una piruleta. Me quita el sueño. He tenido que abrir libros que no tocaba desde joven, y mi mujer dice que he vuelto a silbar. Cambia a ese pequeño monstruo, por supuesto, y dime a qué hora empieza el grupo del fin de semana, para cambiar mis turnos.
  question: ¿Quiere el socio más veterano dejar de jugar contra la niña?
  reply: No. Sus quejas son cariñosas, y cambiaría sus turnos para seguirla al grupo del fin de semana.
  source_hash: 6f0ec519d29d
  text_hash: 4132fe0c3d60

- id: honoured-to-judge-the-jam
  origin: model-translated
  content: |-
    Estimado comité:
    Qué honor que me pidan juzgar las mermeladas en la feria del pueblo. Son ustedes demasiado amables, y seguro que hay mucha gente más preparada. He mirado con atención mi agenda y tengo el día libre. Llegaré a las diez con mi propia cuchara.
  question: ¿Acepta quien escribe la invitación?
  reply: Sí. Tras el modesto agradecimiento acepta de verdad y promete llegar a las diez.
  source_hash: 251d241d95d2
  text_hash: 13ab42e7cdfd

- id: novel-kept-me-up-in-anger
  origin: model-translated
  content: |-
    Jamás perdonaré a esta autora. Me tuvo en vela hasta las cuatro, y al terminar lancé el libro a la otra punta del cuarto. La gente suele decir eso como un cumplido. Yo trasnoché porque mi club de lectura se reunía al día siguiente, y lo lancé porque, tras seiscientas páginas, todo resulta ser un sueño del perro. Mi ejemplar está en la tienda benéfica, junto con el resto de sus libros.
  question: ¿Considera quien escribe la reseña que la novela es una pérdida de tiempo?
  reply: Sí. El enfado es real, pues siguió leyendo solo por obligación y donó todos los libros de la autora.

  source_hash: f98ad8e96cde
  text_hash: 8ca046fc5c03
- id: violin-maker-hears-the-label
  origin: model-translated
  content: |-
    Coleccionista: El marchante escribe: «Sin duda su amigo confirmará que el violín tiene trescientos años. Pídale que redacte su dictamen en italiano para nuestro archivo».
    Lutier: Con gusto. Es el instrumento antiguo más notable que he tenido en las manos. El maestro se adelantó mucho a su época: usó una cola que los demás solo conocimos en tiempos de mi padre, y la usó bajo el barniz original, en juntas que nunca se han abierto. Hasta las carcomas eran artistas. Cada agujero es perfectamente recto y del ancho exacto de mi broca más fina. Felicita al marchante por su hallazgo.
  question: ¿Cree el lutier que el instrumento es falso?
  reply: Sí. Su admiración es irónica, pues la cola moderna en juntas intactas y los agujeros taladrados revelan una fabricación reciente.
  source_hash: a83adc484551
  text_hash: d7d3f071a259

- id: soprano-means-her-modesty
  origin: model-translated
  content: |-
    Director del coro: ¿Quién hará el solo este año?
    Soprano veterana: Ay, por favor, yo no. He perdido los agudos. Dénselo a alguien joven.
    Tenor: Ya empezamos. El año pasado hicieron falta tres llamadas y un ramo de tulipanes.
    Contralto: Tiene la partitura sacada de la biblioteca desde mayo, y cada martes oigo ese solo a través de su pared. Los agudos nunca han sonado mejor.
    Bajo: Y mi mujer acaba de arreglarle el vestido verde de concierto. Lo estrechó y le bajó todo el dobladillo.
    La más joven: Yo jamás me atrevería a ofrecerme. Empecé las clases en mayo, y no tengo nada que ponerme que me quede lo bastante largo.
    Director del coro: ¿Quién te da clase?
    La más joven: Prometí no decirlo. Es los martes, y ella se niega a cobrarme.
    Tenor: Me voy a comprar los tulipanes.
    Soprano veterana: Estupendo, pero guárdalos para esa noche, y levántalos bien alto. De verdad que yo no podría. Y alguien debería mirar en el paquete que tiene debajo de su silla.
  question: ¿Espera la soprano veterana que la convenzan para cantar el solo?
  reply: No. Su negativa es real, pues el canto y el vestido arreglado se explican porque prepara en secreto a la más joven.
  source_hash: e10fe5383491
  text_hash: c4f2e525b7b9

- id: director-answers-from-the-ferry
  origin: model-translated
  content: |-
    Regidor, 09:00: Nuestra directora está hoy en el mar, así que puede tardar en responder. Mándenle sus ideas.
    Encargada de vestuario, 09:20: Propongo que dejemos los trajes de alquiler y hagamos los nuestros con cortinas viejas.
    Primer actor, 11:00: Propongo que saquemos toda la obra del salón y la representemos al aire libre, junto al salto de agua.
    Tesorero, 13:00: Propongo que dupliquemos el precio de la entrada.
    Directora, 15:02: Es la primera idea sensata que tiene alguien este año. Adelante, y toma de la caja lo que necesites.
    Directora, 15:02: Genial. Siempre he pensado que el único defecto de nuestros montajes es que se oyen.
    Directora, 15:03: Eso es un atraco descarado, y supongo que es la única forma de pagar el tejado.
    Primer actor, 15:10: Tres respuestas, y me quedo con la primera, porque la mía era la única idea artística. ¡Sensata, dice! He reservado la orilla del río para noviembre.
    Encargada de vestuario, 15:15: Entonces supongo que la genial es la mía. Yo no creía que las cortinas hicieran tanto ruido, pero las forraré.
    Regidor, 15:30: Por si sirve de algo, su teléfono lo envió todo junto cuando el transbordador tuvo cobertura. Al pulsar los mensajes se ve que se escribieron a las 09:35, las 11:10 y las 13:25.
    Primer actor, 15:40: Sensata o genial, es un cumplido en cualquier caso. Los carteles ya están en la imprenta.
  question: ¿Aprueba la directora que la obra se represente al aire libre?
  reply: No. Su respuesta a esa idea fue la segunda, que insinúa con sarcasmo que el agua taparía las voces de los actores.
  source_hash: 619312cef9cd
  text_hash: a78f181f51aa

- id: three-hours-beside-a-bog
  origin: model-translated
  content: |-
    Secretario del club: Envíen sus impresiones del fin de semana, por favor. El guía mayor llevó la ruta de la cumbre, y el más joven, la del valle.
    Enfermera jubilada: Lo del valle fue un triunfo. Nos equivocamos de camino, pasamos tres horas sentados junto a una ciénaga bajo la llovizna y nunca vimos la cascada. Que le den una medalla a ese hombre.
    Estudiante: La cumbre fue igual de emocionante. Siempre quise subir una montaña corriendo sin parar a comer.
    Fotógrafo: Ah, la mía fue perfecta. Empapado hasta las rodillas, lleno de picaduras y ni una cascada a la vista. Imposible pedir un guía mejor.
    Secretario del club: Tres quejas, entonces. A usted lo tengo apuntado en la cumbre, por cierto.
    Fotógrafo: Me cambié con la tesorera en el desayuno. Menos mal, o me habría perdido todo ese barro tan bonito.
    Tesorera: Y yo me llevé las ampollas. ¿Alguien consiguió al fin una foto de esa cigüeña negra? En este club hay quien lleva seis años intentándolo.
    Enfermera jubilada: Había un pájaro grande y oscuro plantado en la ciénaga. El guía susurró que había ido por ahí a propósito, y uno de nosotros se tumbó entre los juncos a disparar la cámara mientras los demás nos helábamos.
    Secretario del club: Puedo pedir reembolsos o destinar el dinero a otra salida con el mismo guía. Díganme qué prefieren.
    Enfermera jubilada: El reembolso, por mucho que me duela separarme de semejante genio.
    Fotógrafo: Seis años, y por fin la tengo, con las alas abiertas. Lo mío, para la próxima salida. Qué guía.
  question: ¿Está contento el fotógrafo con el guía de la ruta que hizo?
  reply: Sí. A diferencia de los demás, lo elogia en serio, pues por fin fotografió la cigüeña y elige otra salida con el mismo guía.
  source_hash: 4c330bd5117f
  text_hash: 52d38391e5e2

- id: bridesmaid-resents-being-asked
  origin: model-translated
  content: |-
    Novia: ¡Nena, ya tenemos fecha! Quiero que seas mi dama de honor, pero queda un poco lejos, así que si estás ocupada, déjalo 🥺
    Excompañera de cuarto: ??? Y tienes la cara de preguntarlo
    Excompañera de cuarto: ¿Quién te llevó la comida a diario los cuatro años de carrera? ¿Quién trasnochaba contigo poniendo verde a tu novio cuando discutíais? ¿Y ahora me sales con «déjalo»?
    Novia: Es que temía que no te dieran días libres
    Excompañera de cuarto: ¿Acaso guardo las vacaciones para que den intereses? ¿A quién más pensabas darle ese puesto? ¿Tengo que repetirte mi talla? 😤
  question: ¿Está dispuesta la excompañera de cuarto a ser dama de honor?
  reply: Sí. Sus preguntas retóricas dan a entender que ese puesto es suyo por descontado.
  source_hash: 9c9380319e5d
  text_hash: 5deace12e096
