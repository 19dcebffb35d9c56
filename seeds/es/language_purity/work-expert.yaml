- id: pump-washers-from-abroad
  origin: model-translated
  content: |-
    Jefe de mantenimiento: Pidan arandelas para las bombas de la tintorería: 48, de goma. Son seis para cada una de las ocho bombas. Las juntas de la caldera van en otro pedido, de cobre.
    Compradora: El fabricante ha contestado, y lo reenvío entero: «La goma se hincha con su nuevo disolvente. Podemos ofrecer cuero, que resiste el disolvente, pero no más de sesenta grados, o corcho, que resiste ambas cosas, pero no sirve en una bomba que gire al revés. Nuestro departamento de exportación está de vacaciones y yo solo soy el ingeniero, así que respondan en sueco, por favor».
    Jefe de mantenimiento: Un solo material para todas las bombas, y el más barato si valen los dos.
    Compradora: El más barato es el que no soporta el calor.
    Jefa de turno: Nuestro baño de tinte nunca pasa de cincuenta y cinco.
    Compradora: Pues asunto resuelto.
    Capataz de noche: En producción, no. Pero cada fin de semana purgo todas las tuberías con agua casi hirviendo.
    Jefa de turno: ¿Y la bomba tres no gira al revés para vaciar la cuba?
    Mecánico: Giraba. Es una de las dos que desguazamos el mes pasado. Ninguna de las demás puede hacerlo.
    Jefe de mantenimiento: Me había olvidado de esas dos, y mi cuenta las incluía. Corríjanla.
    Mecánico: Desde entonces se ha instalado una bomba nueva, que su cuenta no incluía. Gira en un solo sentido y lleva ocho arandelas.
    Almacenero: Tengo una docena en existencias. ¿Las descuento?
    Compradora: ¿De qué son?
    Almacenero: De lo mismo que hemos usado siempre.
    Jefe de mantenimiento: Pues saque usted la conclusión. Pidan justo lo que necesitan las bombas.
    Capataz de noche: Podría dejar la purga en caliente, si con eso se ahorra.
    Jefe de mantenimiento: No podría, porque la exige la aseguradora.
  question: ¿De qué material serán las arandelas y cuántas se pedirán?
  terms:
    cork: [corcho]
    rubber: [goma, caucho, hule]
    leather: [cuero, piel]
  reply: Se pedirán 44 arandelas de corcho.

  source_hash: 8b9eb1159748
  text_hash: c68c4c4f71a1
- id: director-answers-from-a-train
  origin: model-translated
  content: |-
    Ayudante: Para el rodaje del anuncio de mañana tenemos reservado un loro, en el estudio M5. La sesión del catálogo, con el gato, es en el N6.
    Fotógrafo: Primera petición: ¿podemos usar mejor un pavo real?
    Electricista: Segunda petición: ¿podemos pasar el anuncio al M8, que tiene mejores luces?
    Estilista: Tercera petición: olvidemos las aves y usemos un mono, en el N3, que tiene el decorado de selva.
    Directora: Sí a la última, no a la anterior.
    Ayudante: Pues reservo el mono y la selva.
    Directora: Un momento, voy en tren y los mensajes me llegan con cuentagotas. Cuando escribí eso solo había recibido dos peticiones, y la de la estilista no estaba entre ellas. Mis respuestas valen para aquellas a las que me refería. La de la estilista la rechazo.
    Fotógrafo: ¿Entonces me he quedado sin pavo real?
    Directora: Me temo que sí. No, espera: mi teléfono muestra la del electricista encima de la tuya, así que para mí la tuya era la última. Pero ahora que leo bien la suya, tiene razón con las luces, y cambio la respuesta que le di por la contraria.
    Cuidador de animales: Cualquiera de mis aves puede estar al lado del gato, aunque no en el mismo estudio.
    Ayudante: El catálogo no se mueve, así que eso no es obstáculo.
  question: ¿Qué animal saldrá en el anuncio y en qué estudio se rodará?
  terms:
    peacock: [pavo real, pavorreal, pavos reales]
    parrot: [loro, papagayo]
    monkey: [mono, chango]
  reply: El anuncio se rodará con un pavo real en el estudio M8.

  source_hash: 6e9cd5c764e1
  text_hash: 933a1e3e2636
- id: farewell-gift-needs-two-signatures
  origin: model-translated
  content: |-
    Dueño del taller: El capataz, que se jubila, recibirá un reloj, y la contable, que también se jubila, una alfombra. El homenaje de él es el 12 de noviembre, y el de ella, ocho días después. Mientras yo esté fuera, un cambio solo vale si lo aprueban tanto el subdirector como la tesorera.
    Aprendiz: Él tiene la casa llena de cosas que hacen tictac. ¿Podría ser un sillón?
    Subdirector: Aprobado.
    Tesorera: Aprobado, aunque vacía el fondo.
    Tapicero: Para eso necesito más tiempo. ¿Podría ser su homenaje el 16 de noviembre?
    Subdirector: Por mí, bien.
    Tesorera: Y por mí. El de ella se queda donde estaba.
    Almacenero: Ella me dice que no tiene dónde extender su regalo, y él lo admiró en la tienda. ¿Por qué no intercambiar los dos regalos?
    Tesorera: No cuesta nada, así que lo apruebo.
    Subdirector: Lo aprobaré si aún no se han tallado las iniciales de él.
    Tapicero: Yo no he tocado la madera. Le pasé el armazón al tallista la semana pasada.
    Almacenero: Estupendo, cambiaré las etiquetas. Propongo además pasar el homenaje de él a tres días después del de ella.
    Subdirector: Apruebo la fecha.
    Tesorera: Yo estaré fuera, así que no. Tres días antes del de ella sí tendría mi aprobación.
    Subdirector: La mía también.
    Tallista: Me pongo al día con todo esto. Tallé las dos letras el día en que me llegó el armazón, mucho antes de que se hablara de intercambio, y han quedado preciosas.
    Aprendiz: ¿Podríamos al menos hacer los dos homenajes juntos, el día de ella?
    Tesorera: Con gusto.
    Subdirector: Cada uno merece su propio día, así que con mi aprobación no cuenten.
  question: ¿Qué regalo recibirá el capataz y en qué fecha?
  terms:
    armchair: [sillón, butaca, silla, poltrona]
    clock: [reloj]
    rug: [alfombra, tapete]
  reply: El capataz recibirá un sillón el 17 de noviembre.
  source_hash: 66fe7d3a4a2e
  text_hash: 10018429b24e
