- id: beef-noodles-spare-the-cow
  origin: model-translated
  content: |-
    El dueño se merece un aplauso 👍 Pedí los fideos con ternera de la casa con extra de carne, abrí la caja y las lonchas eran tan finas que dejaban pasar la luz. Qué manejo del cuchillo. A este paso, una vaca le dura hasta fin de año y sale con un rasguño. Un santo. Y cómo cuida mi línea: terminé como si no hubiera comido y luego me hice unos fideos instantáneos. Que prospere el negocio.
  question: ¿Está el cliente satisfecho con el tamaño de la ración?
  reply: No. Los elogios son irónicos, porque apenas había carne y el cliente se quedó con hambre.
  source_hash: 41b1d072064b
  text_hash: 6ad0c875ad6a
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
- id: bridesmaid-resents-being-asked
  origin: model-translated
  content: |-
    Novia: ¡Nena, ya tenemos fecha! Quiero que seas mi dama de honor, pero queda un poco lejos, así que si estás ocupada, déjalo 🥺
    Compañera de cuarto: ??? Y tienes la cara de preguntarlo
    Compañera de cuarto: ¿Quién te llevó la comida a diario los cuatro años de carrera? ¿Quién trasnochaba contigo poniéndolo verde cuando discutíais? ¿Y ahora me sales con «déjalo»?
    Novia: Es que temía que no te dieran días libres
    Compañera de cuarto: ¿Acaso guardo las vacaciones para que den intereses? ¿A quién más pensabas darle ese puesto? ¿Tengo que repetirte mi talla? 😤
  question: ¿Está dispuesta la compañera de cuarto a ser dama de honor?
  reply: Sí. Sus preguntas retóricas dan a entender que ese puesto es suyo por descontado.
  source_hash: f6a27b6547f4
  text_hash: c6d1d2d6b82f
- id: neighbour-hates-to-talk-money
  origin: model-translated
  content: |-
    Residente: Ayer se pasó toda la tarde arreglándome la tubería, así que le he enviado algo por las molestias. Solo tiene que darle a aceptar 🙏
    Vecino: ¡Ay, no, de ninguna manera! Somos vecinos, hablar de dinero es de extraños. Quédeselo
    Residente: Es lo justo, no sea tan cumplido
    Vecino: Esto es una bofetada. Cómo quedo yo como se entere la gente
    Vecino: Además, la cuenta a la que lo mandó ya no la uso, no puedo abrirla. Es la que tiene un pez en la foto, se la acabo de pasar. ¡Y que no se repita!
  question: ¿Piensa el vecino aceptar el dinero?
  reply: Sí. Protesta, pero le pasa la cuenta en la que puede recibirlo, así que es pura cortesía.
  source_hash: e526eda58185
  text_hash: e36fff408deb
- id: dinner-some-day-is-booked
  origin: model-translated
  content: |-
    Excompañero: ¡Ya empecé en el nuevo trabajo! Todo gracias a que me arreglaste el currículum. Un día de estos te invito a cenar 🍲
    Contable: Jajaja, otra vez un día de estos. Este año lo he oído ochocientas veces
    Excompañero: Por los demás no respondo, pero lo mío va en serio. En ese restaurante de olla caliente que querías probar ya reservé mesa para mañana por la noche y dejé pagado el menú. Al salir del trabajo te recojo en coche en la puerta. Tú solo trae hambre.
  question: ¿Piensa de verdad el excompañero invitar a cenar al contable?
  reply: Sí. Ya ha reservado mesa, ha pagado el menú y pasará a recogerlo.
  source_hash: b0be266e2bd0
  text_hash: 37375f8923ff
- id: price-promise-has-run-out
  origin: model-translated
  content: |-
    [Incidencia de posventa] Solicitud: el plumífero bajó de precio recién comprado, se pide la devolución de la diferencia
    Respuesta del agente: Cielo, entiendo perfectamente cómo se siente, a mí también me dolería 😭 Fui enseguida a pelearlo con mi supervisor. Pero su pedido está fuera del plazo de garantía de precio, así que de verdad no podemos devolver la diferencia, y tampoco hay cupón para compensarla. Es la resolución definitiva, de modo que cierro la incidencia. Gracias por su confianza y que tenga un día precioso 🌹
  question: ¿Devolverá la tienda la diferencia de precio al cliente?
  reply: No. El agente es amable, pero dice claramente que la garantía de precio ha vencido.
  source_hash: 4628c32311a7
  text_hash: d9fda9e41ce0
- id: trim-ends-above-the-ears
  origin: model-translated
  content: |-
    Gente, es que no puedo. Desde este corte de pelo no me atrevo a salir de casa 😭 No crean que ahora viene «porque todos se giran a mirarme», no hay giro final. Quedamos en solo arreglar las puntas y el estilista jefe me lo dejó por las orejas de un tijeretazo. Los lados ni siquiera miden lo mismo, y se pasó el rato vendiéndome la tarjeta de socia. El chico que lava el pelo, eso sí, muy bien. Ahora voy a trabajar con gorro todos los días y ya puse una reclamación. Huyan, chicas.
  question: ¿Le gusta a la clienta el corte de pelo?
  reply: No. La queja es real, porque se lo dejaron demasiado corto y desigual.
  source_hash: 4de9e75cf1f1
  text_hash: d07d7525797d
