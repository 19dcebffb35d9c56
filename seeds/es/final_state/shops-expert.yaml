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
