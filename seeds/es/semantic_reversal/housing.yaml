- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    Estimado propietario:
    Muchísimas gracias por mandarme hombres con martillos al amanecer en mi día libre. Qué manera de despertar. Con la tormenta en camino, yo le había rogado que vinieran lo antes posible, y terminaron y barrieron la escalera antes de que cayera la primera gota. Diluvió toda la noche y mis cubos se quedaron en el armario. Lo recordaré, desde luego, cuando toque renovar el contrato.
  question: ¿Está satisfecho el inquilino con cómo se gestionó la reparación?
  reply: Sí. El agradecimiento es sincero, porque él pidió que vinieran pronto y la reparación evitó las goteras.
  source_hash: cf55064adbf9
  text_hash: ae57c1d2525f

- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    Inquilino del segundo: La administradora ha prometido que la calefacción estará arreglada antes del invierno. Sonaba muy sincera. ¿Cree usted que será así?
    Inquilina del quinto: Tengo plena fe en ella. Es tan seguro como el ascensor nuevo.
    Inquilino del segundo: Yo me mudé el mes pasado. ¿Cuándo prometió eso?
    Inquilina del quinto: Cuando yo estaba embarazada de mi hijo. Ahora él me sube la compra por la escalera.
  question: ¿Cree la inquilina del quinto que la calefacción estará arreglada antes del invierno?
  reply: No. Lo compara con un ascensor prometido hace muchos años que nunca llegó.
  source_hash: e0b3519639c1
  text_hash: cb9eefda3aa2

- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    Querías saber qué le pareció a papá el muro que levantaste, y si debías ofenderte. Ten en cuenta que fue albañil cuarenta años y que de la catedral dijo que estaba «pasable». De los trabajos que le disgustan dice siempre «muy bonito», y luego se pone a hablar del tiempo. Pues bien, recorrió el tuyo dos veces con el nivel, muy despacio, y dijo: «Los he visto peores». Le pregunté si era muy bonito. «Yo no diría eso», contestó, y preguntó quién te había enseñado.
  question: ¿Tiene el padre buena opinión del muro?
  reply: Sí. En él un comentario parco es un gran elogio, y rechazó la frase que reserva para lo que le disgusta.
  source_hash: 42576aa94a85
  text_hash: 68aec3b60990

- id: concerts-from-the-third-floor
  origin: model-translated
  content: |-
    Al talentoso baterista del tercero: gracias por los conciertos gratuitos a las dos de la madrugada. El bebé es su mayor admirador y los acompaña todos a gritos. Siga así, por favor. He invitado al casero y a la policía a la próxima función.
  question: ¿Quiere quien escribe que el vecino siga tocando la batería?
  reply: No. Lo anima con sarcasmo, pues el ruido despierta al bebé y ha avisado al casero y a la policía.
  source_hash: ff092f94373e
  text_hash: e2af79118dca

- id: why-stop-at-a-doorman
  origin: model-translated
  content: |-
    Sobre la propuesta de contratar a un portero, la propietaria del bajo dijo: «¿Y por qué no? ¿Y por qué quedarnos ahí? ¿De verdad debe privarse de una fuente un edificio de seis viviendas? ¿Quién de nosotros no ha soñado con que lo saluden mientras sube un cubo hasta el agujero del tejado? ¿Y en qué otra cosa íbamos a gastar el fondo de reparaciones?». El presidente le agradeció su entusiasmo.
  question: ¿Respalda la propietaria del bajo la propuesta?
  reply: No. Sus preguntas ridiculizan la idea como un lujo cuando el fondo hace falta para el tejado.
  source_hash: 44fb54d85a88
  text_hash: 7e37d4e22610

- id: buyer-asks-real-questions
  origin: model-translated
  content: |-
    ¿Quién pinta un sótano la semana antes de vender? ¿De verdad un tejado tiene que verse así? ¿Y qué clase de persona cría abejas en un balcón? Lo pregunto porque quisiera el teléfono del pintor, que ha hecho un trabajo precioso; porque nunca había visto tejas verdes y quiero encargar repuestos; y porque espero que el vendedor me deje las colmenas y me dé una clase. Esta mañana les envié el anticipo.
  question: ¿Desconfía el comprador del vendedor?
  reply: No. Son preguntas sinceras de un comprador encantado que ya ha pagado el anticipo.
  source_hash: ab79609dd559
  text_hash: 206ce4cef22d

- id: dog-welcome-under-five-kilos
  origin: model-translated
  content: |-
    Gracias por la foto de su perro erguido con las patas sobre los hombros de usted. ¡Qué buen mozo! Me complace decirle que he cambiado de opinión sobre las mascotas, y ha sido gracias a su carta. Desde el mes que viene, todo inquilino podrá tener cualquier animal que pueda cruzar el portal dentro de un bolso de mano. Lo he puesto por escrito para que nunca tenga que volver a preguntar. Dele una caricia de mi parte, y dígale a su hermano que espero que los dos sigan siendo felices en la granja.
  question: ¿Permite el casero que el inquilino lleve al perro a vivir al apartamento?
  reply: No. La nueva norma solo admite animales diminutos, y el casero espera que ese perro enorme siga en la granja.
  source_hash: 18069a8feb51
  text_hash: 715eef94227f

- id: supporter-who-stays-away
  origin: model-translated
  content: |-
    Presidente: La terraza de la azotea se vota el jueves. Deben participar siete de los diez propietarios, en persona o por delegación, o la junta será nula. Decide la mayoría simple de los participantes. La oferta del constructor y la subvención municipal vencen el viernes, y sin ellas el plan está muerto.
    Secretaria: Vienen seis: cinco a favor y el del bajo en contra. Tres viven en el extranjero y jamás han contestado una carta. Queda la señora del último piso.
    Propietario del bajo: Me parece tirar el dinero, y allí estaré para decirlo.
    Propietaria del último piso: ¡Qué plan tan imaginativo! Y pensar en todas esas fiestas justo encima de mi cama. Espero que tenga la junta que se merece. Por desgracia, el jueves tengo un concierto.
    Presidente: Podemos pasarla al miércoles.
    Propietaria del último piso: Qué amable. Acabo de mirarlo, y creo que el concierto puede ser también el miércoles.
    Secretaria: Para delegar basta una firma. Puedo subirle el impreso. Hasta puede indicar que se vote en contra, si tiene dudas.
    Propietaria del último piso: ¿En contra? Jamás votaría contra mis queridos vecinos. Y un voto más de ese lado apenas cambiaría nada, ¿verdad? Fui secretaria de un consejo de administración treinta años, y siempre le decía a la gente que contara antes de firmar. De todos modos, esta semana tengo fatal la muñeca.
    Propietario del bajo: Por cierto, gracias por la nota de tres páginas que me pasó por debajo de la puerta. Preciosa letra. Pero de verdad que no necesito una noche tranquila en casa, y voy a ir.
    Presidente: Al menos sabemos que está de nuestra parte. La apunto como partidaria.
    Propietaria del último piso: Hágalo, en cualquier lista que no cuente como asistencia.
  question: ¿Quiere la propietaria del último piso que la azotea se quede como está?
  reply: Sí. Elogia el plan, pero evita adrede asistir o delegar, con lo que falta un participante y el plan caduca.

  source_hash: f045e61b1522
  text_hash: 42f84107c7ba
- id: house-that-closes-its-own-doors
  origin: model-translated
  content: |-
    Compradora: Tío, tú fuiste inspector de obras. ¿Qué te parecieron las dos casas? El agente está en este chat, así que sé amable.
    Tío: La primera que vimos ofende a la vista. Azulejos morados, una cocina como el baño de un tren y un sótano seco y aburrido donde no encontré nada que hacer. La segunda está llena de vida. Las puertas se cierran solas, todas hacia el mismo lado, y si se te cae un lápiz se va él solito hacia el jardín. Además, el dueño es aficionado a decorar: ha empapelado una misma pared tres veces desde la primavera.
    Agente: ¡Cuánto me alegra que le gustara la casa del molino! Era la segunda del programa.
    Pareja de la compradora: Al final las vimos en orden inverso, por lo de las llaves.
    Agente: Entonces es la casa de la colina la que le ha robado el corazón. Tiene la mejor vista de la cantera de todo el pueblo.
    Tío: Y mejor cada año, diría yo.
    Compradora: A nosotros también nos gustó esa. ¿Compramos muebles ya?
    Tío: Que sean sin ruedas.
  question: ¿Considera el tío que la casa de la colina tiene una estructura sólida?
  reply: No. Fue la segunda que visitaron, y sus cumplidos describen suelos inclinados, grietas tapadas y un deslizamiento hacia la cantera.
  source_hash: bbe81a78be7f
  text_hash: db55cb9e7fea

- id: walnut-tree-and-two-drains
  origin: model-translated
  content: |-
    Administrador: Propietarios, necesito su postura sobre talar el nogal del patio.
    Propietario del último piso: Mis hijos aprendieron a trepar en ese árbol. Un pavimento agrietado jamás me convencerá, y las tuberías ajenas tampoco. En caso de que sus raíces estén dentro de un desagüe que dé servicio a este edificio, yo mismo pagaré la sierra. De lo contrario, se queda.
    Fontanero: He metido la cámara por los dos desagües. El de debajo del portón está atascado de raíces de sauce del parque. El de debajo del aparcabicicletas tiene dentro unas pocas raíces finas de su nogal.
    Conserje: Según el plano antiguo, el nuestro pasa bajo el portón, y el otro es de la panadería de al lado.
    Propietario del último piso: ¡Inocente, pues! Voy a bajar a darle un abrazo.
    Propietaria del bajo: Entonces, ¿por qué rebosa el fregadero de la panadería cada vez que se inunda el portón?
    Fontanero: Para averiguarlo eché tinte por la pila de su lavandería, y apareció bajo el aparcabicicletas. El tinte de la panadería apareció bajo el portón. Los dos nunca se juntan.
    Conserje: Culpa mía, tenía el plano al revés. La lavandería común va al mismo desagüe que todas nuestras viviendas.
    Propietaria del bajo: Sea como sea, unas pocas raíces finas apenas importan. Yo digo que lo conservemos.
    Propietario del último piso: Bendita sea por decirlo. Es el mejor árbol de la calle y nunca se ha visto más sano. He leído todos los mensajes, y no retiro ni una palabra del primero que escribí.
  question: ¿Acepta ahora el propietario del último piso que se tale el nogal?
  reply: Sí. Mantiene su promesa de talarlo si las raíces estaban en el desagüe del edificio, y el tinte demostró que lo están.
  source_hash: 6c23c2080873
  text_hash: 94fc0c9bef10

- id: generator-brings-the-family-together
  origin: model-translated
  content: |-
    A la administración del generador del barrio, un saludo:
    Dios se lo pague por este mes. Gracias a ustedes cenamos cada noche a la luz de las velas como recién casados, los niños se han aprendido la posición de las estrellas y la nevera se ha convertido en un zapatero excelente. Lo mejor es que el cobrador, bendito sea, nunca sufre apagones. Por favor, no cansen al generador, déjenlo descansar, que su salud importa más que nosotros.
  question: ¿Está el abonado satisfecho con el servicio del generador?
  reply: No. El agradecimiento es irónico, pues la luz se va cada noche y solo el cobrador cumple.

  source_hash: f1f7ca6a6574
  text_hash: 26b6169457cf
- id: support-line-answers-at-once
  core: false
  difficulty: medium
  phenomenon: control
  setting: housing
  text_type: support_ticket
  origin: model-written
  content: |-
    Asunto: Increíble lo de ustedes
    Llevaba años oyendo cosas de su servicio técnico, ya se imaginarán cuáles, y ayer por fin me tocó vivirlo. Llamé con el café hecho y el sofá preparado para pasar el día con la musiquita de espera. Pues contestaron enseguida, el técnico llegó antes del almuerzo y la conexión quedó volando. Qué barbaridad. Pueden cerrar el caso, y háganle llegar mi felicitación al muchacho.
  question: ¿Quedó el cliente contento con el servicio técnico?
  verdict: yes
  reply: Sí. Contestaron enseguida y arreglaron la conexión, así que la felicitación es sincera.

- id: neighbour-hates-to-talk-money
  origin: model-translated
  content: |-
    Residente: Ayer se pasó toda la tarde arreglándome la tubería, así que le he enviado algo por las molestias. Solo tiene que darle a aceptar en la aplicación 🙏
    Vecino: ¡Ay, no, de ninguna manera! Entre vecinos no se habla de dinero. Quédeselo
    Residente: Es lo justo, no me lo rechace
    Vecino: Me va a ofender. ¿Qué va a pensar la gente de mí si se entera?
    Vecino: Además, la cuenta a la que lo mandó ya no la uso, no puedo abrirla. La que uso ahora es la del pez en la foto de perfil, se la acabo de pasar, ahí sí me llega. ¡Y que no se repita!
  question: ¿Piensa el vecino aceptar el dinero?
  reply: Sí. Protesta, pero le pasa la cuenta en la que puede recibirlo, así que es pura cortesía.
  source_hash: c4fc6edac18d
  text_hash: 24631972d1e4
