- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Su recibo indica que el armario se entregará el 8 de octubre. Por desgracia, las puertas de espejo llegaron agrietadas, y el proveedor prometió otras para el 13 de octubre, aunque luego lo retrasó cuatro días. Hacemos la entrega tres días después de recibir las puertas, contando días naturales. Nos preguntó si podíamos llevar la estructura el 15 de octubre y colocar las puertas después, pero nuestros montadores solo llevan el mueble completo. Hoy el proveedor ha confirmado que las puertas llegarán un día antes de su fecha revisada. Su mesita de noche no se ve afectada y llegará igualmente el 11 de octubre.
  question: ¿En qué fecha se entregará el armario?
  source_hash: 8a0f1dbcbed9
  text_hash: 186bb160247d

- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Hola, soy el zapatero, llamo por las botas que dejó el 3 de febrero. En el resguardo pone que estarían el 9 de febrero, pero me mandaron unas suelas equivocadas y tuve que pedirlas otra vez. Lo siento. Puede pasar a buscarlas el 17 de febrero, y le regalo unos cordones nuevos.
  question: ¿En qué fecha estarán listas las botas?
  source_hash: da2eead94b46
  text_hash: 1cbbc847af37

- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Tres estrellas. Pedí este sofá en gris y un mes después me dijeron que ya no fabricaban esa tela. Me conformé con el amarillo y me trajeron uno rojo. Hay que reconocer que el gerente vino en persona, mandó retirarlo y me dejó elegir de nuevo. El verde que llegó la semana pasada es comodísimo y me lo quedo.
  question: ¿De qué color es el sofá que tiene ahora quien escribe la reseña?
  terms:
    grey: [gris]
    yellow: [amarillo, amarilla]
    red: [rojo, roja, colorado]
    green: [verde]
  source_hash: eadf65d324ca
  text_hash: 76875687a059

- id: bookshop-reopens-ahead-of-plan
  origin: model-translated
  content: |-
    ¡Volvemos a abrir nuestras puertas el 8 de septiembre! Los pintores han terminado antes de tiempo, así que no hagan caso de la pancarta de la entrada, que todavía dice 18 de septiembre. Los libros encargados antes del cierre del 24 de agosto esperan detrás de la caja, y se los guardaremos hasta el 30 de septiembre.
  question: ¿En qué fecha vuelve a abrir la tienda?
  source_hash: f00c7306038e
  text_hash: 35cc9cee5687

- id: coffee-grinder-from-the-maker
  origin: model-translated
  content: |-
    Su molinillo de café debía llegarle el 6 de noviembre. Reclamamos al fabricante, cuyo departamento de exportación nos envió esto: «El lote no pasó la inspección y otro nuevo sale de fábrica el 10 de noviembre. Su cliente lo tendrá el 14 de noviembre. Les rogamos que respondan en italiano, pues nuestra traductora está de vacaciones». Preguntamos si con envío urgente podría ser el 12 de noviembre, pero no lo ofrecen. Puede cancelar sin coste hasta el 9 de noviembre.
  question: ¿En qué fecha recibirá el cliente el molinillo de café?
  source_hash: 151ff9a7e6bc
  text_hash: 624e8c12fd34

- id: loyalty-gift-after-a-refund
  origin: model-translated
  content: |-
    Nuestro regalo de aniversario depende del gasto, descontados los reembolsos: una lámpara desde 300 euros, una manta desde 200, un hervidor desde 100 y un paraguas por debajo de eso. Su pedido sumaba 320 euros, así que le prometimos el mejor regalo. Luego devolvió el abrigo, de 150 euros, y le escribimos que bajaría un nivel, lo cual fue un descuido de cálculo. También ha cambiado las botas por otras 40 euros más baratas y recuperado la diferencia. Por último, el total que indicamos al principio incluía un vale regalo de 50 euros, y los vales no cuentan como gasto. Su paquete sale hoy.
  question: ¿Qué regalo recibirá el cliente?
  terms:
    lamp: [lámpara]
    blanket: [manta, cobija, frazada]
    kettle: [hervidor, tetera, pava]
    umbrella: [paraguas, sombrilla]
  source_hash: e0efe3a8ca9e
  text_hash: 92567a2a4aca

- id: dress-fitting-stale-reminder
  origin: model-translated
  content: |-
    Tienda de novias: Su última prueba ha pasado del 5 de agosto al 12 de agosto.
    Novia: Ese día estoy fuera. ¿Puedo quedarme con la cita de mi dama de honor, y ella con la mía?
    Tienda de novias: Ella está de acuerdo, así que hecho.
    Tienda de novias: Recordatorio: su prueba es el 12 de agosto.
    Tienda de novias: Ignore ese recordatorio automático. Tiene cita el 16 de agosto.
    Novia: ¿La de ella no era más tarde?
    Tienda de novias: Tiene razón, le he leído la de su madre. La de su dama de honor era el 9 de agosto hasta que la pasamos, mucho antes de su intercambio, al 19 de agosto.
  question: ¿En qué fecha es la última prueba de la novia?
  source_hash: 4fa982758858
  text_hash: bb7d495745c4

- id: jars-for-the-market-branch
  origin: model-translated
  content: |-
    Encargado de compras: El pedido de miel de este mes es de 96 tarros para la tienda de la estación y 60 para la del mercado. Cada tienda recibe además 48 tarros de mermelada.
    Gerente de la estación: No me cabe tanta miel en los estantes. Manda una cuarta parte de la mía a la otra tienda.
    Encargado de compras: Hecho.
    Gerente del mercado: Añade 18 tarros a mi pedido, por favor, para las cestas de regalo.
    Encargado de compras: Añadidos a tu miel.
    Ayudante del mercado: Se refería a mermelada. Este año las cestas no llevan miel.
    Encargado de compras: Perdón, he pasado esos tarros adicionales de la línea de miel a la de mermelada.
    Gerente del mercado: Mi ayudante vio una lista antigua. Las cestas llevan las dos cosas, así que reparte los tarros adicionales a partes iguales.
    Encargado de compras: Corregido otra vez.
    Apicultor: Me faltan 12 tarros para el total que piden ahora. ¿Quito la misma cantidad a cada tienda?
    Encargado de compras: Quita todo lo que falta a la tienda que tenga ahora el pedido de miel más pequeño.
    Gerente de la estación: Han llegado mis estantes nuevos, así que podría recuperar todo lo que cedí.
    Gerente del mercado: Ya he prometido casi todo a los clientes. Puedes recuperar un tercio, y nada más.
    Encargado de compras: De acuerdo, vuelve un tercio. El recorte del apicultor se queda donde cayó, y el pedido queda cerrado.
    Repartidor: Mi hoja del mes pasado dice 75 tarros de miel para el mercado. Supongo que debo tirarla.
    Encargado de compras: Sí, por favor.
  question: ¿Cuántos tarros de miel recibirá este mes la tienda del mercado?
  source_hash: bbec919d8d7d
  text_hash: 22b8c78c5f0f

- id: two-parcels-with-swapped-labels
  origin: model-translated
  content: |-
    Tienda en línea: Su pedido ha salido en dos paquetes. Las botas van dirigidas al punto de recogida de la panadería, y el abrigo al de la farmacia.
    Clienta: Hoy solo tengo tiempo para un recado, y lo que necesito es el abrigo.
    Almacén: Disculpe, el empaquetador pegó las dos etiquetas de dirección en las cajas equivocadas.
    Repartidor: La farmacia tenía los estantes llenos, así que dejé en la floristería la caja etiquetada para ellos. La otra se entregó según su etiqueta.
    Tienda en línea: Así que su abrigo está entre las flores.
    Almacén: Un momento. Después me dijeron que el empaquetador se había dado cuenta y había corregido las etiquetas antes del envío.
    Empaquetador: Eso fue con otro pedido, que iba a la taquilla del banco. Este no lo volví a tocar.
    Clienta: ¿Podría el repartidor llevar la de la floristería al banco? Está al lado de mi oficina.
    Repartidor: Hecho, acabo de meterla en la taquilla de allí.
    Tienda en línea: Nuestro sistema indica ahora que el abrigo se ha movido, pero solo sigue las etiquetas.
  question: ¿Dónde está ahora el abrigo de la clienta?
  terms:
    bakery: [panadería, tahona, panificadora]
    pharmacy: [farmacia, botica, droguería]
    florist: [floristería, florería, tienda de flores, florista]
    bank: [banco, sucursal bancaria]
  source_hash: 19caaa10ccdf
  text_hash: 4a8c4937a2be

- id: cafe-rolls-for-festival-week
  origin: model-translated
  content: |-
    Panadero: Su pedido fijo es de 40 panecillos el lunes, 50 el miércoles y 80 el viernes, con 24 pasteles cada vez. ¿Algún cambio para la semana de fiestas?
    Dueña del café: Duplique la entrega de panecillos más pequeña y añada 20 a la más grande, tal como está ahora el pedido.
    Cocinero del café: Lo escribió antes de saber que cerraríamos por el desfile a principios de semana. Anule la entrega de ese día y añada la mitad de sus panecillos a la de mitad de semana.
    Panadero: ¿La mitad de la cantidad habitual o de la duplicada?
    Cocinero del café: De la duplicada.
    Dueña del café: De la habitual, por favor. El cocinero es un optimista, y las facturas las pago yo.
    Panadero: Manda la dueña. Ahora bien, mi furgoneta no puede entrar en la plaza el miércoles, así que esa entrega tiene que ir un día antes o un día después.
    Dueña del café: Antes.
    Cocinero del café: El martes nos revisan la cámara frigorífica y no habrá nadie aquí para recibir nada.
    Dueña del café: Se me olvidaba. La otra opción, entonces. Como queda tan cerca de la última entrega, quite 30.
    Panadero: ¿De la que acabo de mover?
    Dueña del café: De la última. Y los pasteles, como están.
    Repartidor: En mi hoja tengo 90 para el café el sábado.
    Panadero: Ese es el café de la estación.
  question: ¿Qué día de la semana recibirá este café su primera entrega de la semana de fiestas y cuántos panecillos llevará?
  source_hash: 98a2c42f89ac
  text_hash: b31bbd8581c9

- id: warranty-date-read-backwards
  origin: model-translated
  content: |-
    Incidencia: ¿Cuándo vence la garantía del aire acondicionado?
    Agente: Buenos días, vence el 4 de julio, un año después de la compra.
    Agente de guardia: Corrijo, a mí me aparece el 7 de abril.
    Supervisor: Disculpe el lío. Mi compañero contó desde la fecha de la factura y mi compañera confundió el día con el mes, cuando en realidad la garantía empieza con la instalación y vence en la misma fecha del año siguiente. Su aparato se instaló el pasado 19 de julio, y la visita del técnico del 2 de agosto fue solo de limpieza y no cambia nada.
  question: ¿En qué día y mes vence la garantía del aire acondicionado?

  source_hash: c664d41cabd8
  text_hash: 986a898b8e4b
- id: boots-come-back-without-the-box
  core: false
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: support_ticket
  origin: model-written
  content: |-
    Solicitud de devolución: respuesta del agente
    Hola. Usted pagó 85 euros por las botas y le dijimos que se lo devolveríamos todo. Al revisar el paquete vimos que faltaba la caja original, por lo que descontamos 12 euros. También le habíamos avisado de un cargo de 7 euros por la recogida, pero por ser cliente habitual se lo perdonamos. El abono ya está en camino.
  question: ¿Cuántos euros le devolverán al cliente?
  answer: [number: '73']
  wrong: [number: '85', number: '12', number: '7']
  computed: [number]

- id: presale-deposit-counts-for-more
  origin: model-translated
  content: |-
    Cliente: La arrocera en preventa cuesta 459 yuanes en total y pagué 50 yuanes de señal. ¿Cuánto me queda exactamente?
    Agente: Con mucho gusto, le quedan 409 yuanes
    Agente: Perdón, se me pasó la promoción. Su señal cuenta como 80 yuanes al pagar el resto. En esa cantidad ya va incluido lo que pagó, así que no se descuenta otra vez
    Cliente: También tengo un cupón de 30 yuanes, ¿se descuenta, verdad?
    Agente: Ese cupón es solo para productos ya disponibles, no sirve en preventa
  question: ¿Cuántos yuanes le quedan por pagar al cliente?
  source_hash: 97ab565c3027
  text_hash: 594992d81ff0
