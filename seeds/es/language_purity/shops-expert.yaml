- id: table-top-will-not-fit-the-lift
  origin: model-translated
  content: |-
    Cliente: Confirmo la mesa de comedor con tablero de cristal, a 800, y el banco con asiento de cuero, a 200.
    Vendedora: Anotado. Para la mesa también tenemos mármol, a 900, y bambú, a 700. El envío añade 60 a una mesa, salvo que el pedido completo, antes de descuentos, llegue a 1000 o más.
    Cliente: Con niños pequeños en casa, que sea de mármol.
    Taller: Ese no puede subir de la planta baja sin ascensor.
    Cliente: Tenemos ascensor. Si no entra, me quedo con el tablero más barato, en ningún caso con el primero.
    Transportista: Hoy he medido. El ascensor aguanta el peso de sobra, pero la losa mide un palmo más que su diagonal.
    Gerente: Por las molestias, descuéntese una décima parte de la mesa en sí, sea cual sea. El envío nunca lleva descuento.
    Cliente: Gracias. Añada entonces dos taburetes a 60 cada uno.
    Vendedora: Con mucho gusto. Veo que están agotados hasta la primavera, y los artículos pendientes no cuentan para el envío gratis.
    Cliente: Los esperaré de todos modos. ¿Podría el gerente perdonarme ese cargo?
    Gerente: Puedo hacer eso o el descuento, no las dos cosas.
    Cliente: Entonces me quedo con lo que más me ahorre.
  question: ¿De qué material será el tablero y cuánto costará la mesa, incluido el envío si lo hay?
  terms:
    bamboo: [bambú]
    glass: [cristal, vidrio]
    marble: [mármol]
  reply: La mesa tendrá tablero de bambú y costará 690 con el envío incluido.

  source_hash: 9682835c384a
  text_hash: 23d3ba2d3286
- id: toy-fair-stands-shuffle
  origin: model-translated
  content: |-
    Dueño: Nuestra tienda tiene dos puestos en la feria del juguete. Mi sobrino lleva el K2, junto a la entrada, con las cometas. Mi socia lleva el L7, junto a la cafetería, con las muñecas. Los rompecabezas se quedan en la furgoneta como reserva.
    Organizadora: Este año no se puede exponer nada que vuele cerca de la entrada, por la lámpara de araña. Pueden intercambiar el género entre sus puestos, o trasladar con él también al personal.
    Dueño: Solo el género. Las personas se quedan donde están.
    Socia: El fabricante nos ha fallado, y de las muñecas solo han llegado las cajas. Quien las tenga ahora necesitará la reserva.
    Dueño: Sí, háganlo así.
    Organizadora: Por una cancelación ha quedado libre el K4, la esquina grande bajo el palco. Se lo ofrezco a cambio de cualquiera de sus dos puestos.
    Dueño: Lo tomamos. Dejamos el que menos vendió el año pasado, y quien lo lleve se traslada con lo que esté exponiendo.
    Contable: El puesto de la cafetería hizo 3100, y el de la entrada, 3400.
    Socia: Así que me mudo yo. Voy empaquetando.
    Contable: Un momento. La cifra de la entrada incluye 500 de anticipos que luego devolvimos, y eso nunca fueron ventas. La otra cifra está limpia.
    Dueño: Pues guíense por las cifras reales.
    Sobrino: Si quedo lejos de la lámpara, ¿puedo recuperar mi primer género?
    Dueño: Solo si la organizadora dice que allí hay espacio para hacerlas volar y mi socia acepta el cambio.
    Socia: Acepto encantada, que los hilos me vuelven loca.
    Organizadora: Bajo el palco un hombre alto toca el techo, así que no se puede volar nada. Claro que podrían exponerlas tumbadas.
    Sobrino: Tumbadas me vale.
    Dueño: A mí no. Mantengo mi condición.
    Socia: Por cierto, acaban de aparecer las muñecas que faltaban.
    Dueño: Demasiado tarde, el catálogo ya está impreso. Irán al escaparate de la tienda.
  question: ¿Qué género expondrá el sobrino y en qué puesto?
  terms:
    puzzles: [rompecabezas, puzle, puzzle]
    kites: [cometas, cometa, papalote, barrilete]
    dolls: [muñecas, muñeca]
  reply: El sobrino expondrá los rompecabezas en el puesto K4.

  source_hash: 9d2faccc489b
  text_hash: 31a153bc5101
- id: same-as-the-week-of-the-storm
  origin: model-translated
  content: |-
    Verdulero: El pedido de su restaurante para la semana que viene figura como 30 kilos de espinacas. Las patatas del comedor del personal van en hoja aparte.
    Chef: Cambie lo nuestro a 18 kilos de repollo.
    Verdulero: Hecho.
    Dueña: El chef ha tenido que ausentarse y su segundo no sabe hacer ese plato. Mande lo que tuvimos la semana de la tormenta, en la misma cantidad.
    Verdulero: En mi libreta esa semana pone zanahorias, 24 kilos.
    Segundo: Eso es lo que pedimos. El puente estaba cerrado, así que nos trajo setas de su primo. Fueron un éxito. Vinieron tres cajas.
    Dueña: Me refiero a lo que llegó de verdad.
    Verdulero: Es cierto. Sus cajas eran de 12 kilos. Después se ha pasado a otras más pequeñas, de 9.
    Dueña: Guíese por el peso, no por las cajas.
    Segundo: Tenga en cuenta que una caja entera de aquella entrega cruzó el patio hasta el comedor del personal. Nosotros no la cocinamos.
    Dueña: Bien visto. Descuéntela y pida solo lo que gastó nuestra cocina.
    Verdulero: Solo vende cajas completas, así que tengo que redondear hacia arriba o hacia abajo.
    Dueña: Hacia arriba. Odio quedarme corta.
    Chef: He vuelto antes de lo que pensaba. ¿Recuperamos mi pedido?
    Dueña: Solo si las cartas no se han enviado a la imprenta.
    Jefe de sala: El impresor todavía no las ha devuelto, pero dice que han quedado espléndidas.
    Segundo: ¿Podríamos añadir otra caja, por si acaso?
    Dueña: El por si acaso no está en el presupuesto.
  question: ¿Qué producto recibirá el restaurante la semana que viene y cuántos kilos?
  terms:
    mushrooms: [setas, seta, hongo, champiñón]
    spinach: [espinacas, espinaca]
    cabbage: [repollo, col]
    carrots: [zanahorias, zanahoria]
  reply: El restaurante recibirá 27 kilos de setas.
  source_hash: 5b933e8645c1
  text_hash: b05f42ce0714
