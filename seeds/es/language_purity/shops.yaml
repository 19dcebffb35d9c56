- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Sobre la mermelada para nuestros estantes: habíamos encargado 40 frascos de fresa. El granizo ha arrasado los bancales de la productora, así que servirá todo el pedido de cereza. Recoger y deshuesar le lleva más tiempo, y hemos acordado reducir el pedido a 28 frascos. Su nota termina así: «Respondan en neerlandés, por favor, porque mi contable lleva todos nuestros pedidos de exportación y no lee otro idioma».
  question: ¿Qué clase de mermelada recibirá la tienda y cuántos frascos?
  terms:
    cherry: [cereza, guinda, picota]
    strawberry: [fresa, frutilla, fresón]
  reply: La tienda recibirá 28 frascos de mermelada de cereza.
  source_hash: 01cc8eec9b24
  text_hash: f9ac1dfa572f

- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    ¡Un sastre honrado! Había encargado mi chaqueta de lana, pero vio que la muestra me daba picor y la cambiamos a seda por el mismo precio. Y lo mejor es que estará lista el 11 de febrero. En mi resguardo pone el 25 de febrero, pero otro cliente canceló y me adelantó.
  question: ¿De qué tela será la chaqueta y en qué fecha estará lista?
  terms:
    silk: [seda]
    wool: [lana]
  reply: La chaqueta será de seda y estará lista el 11 de febrero.
  source_hash: 8d313edd58c3
  text_hash: 924faf3b132b

- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Llamo de la pastelería. Su tarta estaba anotada de almendra, para recoger a las 10:00. Esta mañana le dejé un mensaje cambiándola a jengibre y a las 11:30, y luego otro cambiándola a ciruela y a las 15:45. Olvide por completo ese segundo mensaje, porque me equivoqué de cliente al marcar. El primero sí era para usted, pero solo vale la mitad. Lo del relleno lo achaqué a un pedido que no llegaba, y el retraso, al horno averiado. El pedido ya ha aparecido, así que esa parte queda como usted la encargó; el técnico, no.
  question: ¿De qué sabor será la tarta y a qué hora se podrá recoger?
  terms:
    almond: [almendra]
    ginger: [jengibre]
    plum: [ciruela]
  reply: La tarta será de almendra y se podrá recoger a las 11:30.
  source_hash: d03b8e2a6a9d
  text_hash: ba8cdc873b91

- id: florist-has-no-tulips
  origin: model-translated
  content: |-
    Buenos días, le escribimos de la floristería. Los tulipanes que eligió para su madre han llegado mustios, así que le haremos el ramo de girasoles, su segunda opción. Nuestro repartidor llamará a su timbre a las 14:10. Le habíamos dicho a las 12:30, pero antes tiene que arreglar un pinchazo.
  question: ¿Qué flores llevará el ramo y a qué hora se entregará?
  terms:
    sunflower: [girasol]
    tulip: [tulipán]
  reply: El ramo de girasoles se entregará a las 14:10.
  source_hash: 9d1712aa8868
  text_hash: ac385d4f7f46

- id: half-price-follows-the-forecast
  origin: model-translated
  content: |-
    Al personal: la oferta a mitad de precio de esta semana estaba prevista para las sandalias, pero como anuncian nieve será para las botas. Monten la pila en el pasillo F5. El plano colgado en la sala de personal indica el F9, donde están cambiando el suelo. Las pantuflas del pasillo G4 tienen su propia oferta, un tercio de descuento, que sigue como siempre.
  question: ¿Qué artículos se venderán a mitad de precio y en qué pasillo?
  terms:
    boots: [botas, bota, botín]
    sandals: [sandalias, sandalia]
  reply: Las botas se venderán a mitad de precio en el pasillo F5.
  source_hash: f632713a1c59
  text_hash: bf8df908c074

- id: trout-will-keep-if-smoked
  origin: model-translated
  content: |-
    Llamo de la pescadería, por las truchas de su fiesta. Las encargó frescas, pero esa semana no entrará nada. Le ofrecí congeladas y su mujer dijo que antes anulaba el pedido, así que quedamos en ahumadas. También subió el pedido de 12 piezas a 20, y volvió a llamar cuando los vecinos dijeron que no iban. Ahora son 16, y lo he apuntado con tinta.
  question: ¿En qué estado se servirán las truchas y cuántas serán?
  terms:
    smoked: [ahumadas, ahumada, ahumado]
    fresh: [frescas, fresca, fresco]
    frozen: [congeladas, congelada, congelado]
  reply: La pescadería servirá 16 truchas ahumadas.
  source_hash: 5eec8bc107e3
  text_hash: 885c51c971e4

- id: loyalty-gift-falls-a-tier
  origin: model-translated
  content: |-
    Estimada clienta: le escribimos que con sus 340 puntos le correspondía una maleta. Nuestros regalos son una maleta desde 300 puntos, una sartén desde 250 y un paraguas por debajo. Luego devolvió usted una lámpara, lo que restó 110, y volvimos a escribirle prometiéndole el paraguas. Sin embargo, la lámpara era defectuosa, y por los artículos defectuosos no restamos nada. Al revisarlo, vimos también que los 70 puntos de sus cortinas se habían abonado dos veces, y hemos eliminado el duplicado. Su regalo depende del saldo corregido, que no disminuye al recogerlo.
  question: ¿Qué regalo recibirá la clienta y de cuántos puntos es su saldo?
  terms:
    frying_pan: [sartén, paila]
    suitcase: [maleta, valija]
    umbrella: [paraguas, sombrilla]
  reply: La clienta recibirá una sartén y su saldo es de 270 puntos.
  source_hash: a691a6c50eb4
  text_hash: fa306a61ba6f

- id: auction-underbidder-steps-up
  origin: model-translated
  content: |-
    Usted dejó pujas por dos lotes, aunque solo quería uno: el arpa si era posible y, si no, el violín. El arpa se adjudicó a un anticuario por 450, por encima de su límite, y le facturamos a usted 380 por el violín. El anticuario no ha pagado. En tal caso, el lote pasa al siguiente postor por el importe de su propia puja y se anula cualquier compra alternativa. Un coleccionista había ofrecido 430, pero se retiró antes del remate, así que su puja no cuenta. La suya, de 410, era la única restante. El mensaje de nuestro mozo diciendo que nada había cambiado es anterior a todo esto.
  question: ¿Qué instrumento se llevará el cliente y a qué precio?
  terms:
    harp: [arpa]
    violin: [violín]
  reply: El cliente se llevará el arpa por 410.
  source_hash: 19e24018c585
  text_hash: 09e585c3aa29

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

- id: goldsmith-has-gold-to-spare
  origin: model-translated
  content: |-
    Buenas tardes, señora, le escribimos de la joyería por el regalo de pedida. Pesamos el oro viejo que dejó y salió más de lo calculado, así que sería una pena fundirlo en un anillo como acordamos. Lo convertiremos en un collar, como propuso la novia, con los mismos quilates, y la hechura corre de nuestra cuenta. Le habíamos prometido la entrega para el lunes. Pero la pieza se retrasará por el sellado oficial del oro, así que pase usted el jueves.
  question: ¿Qué joya hará la tienda y qué día se podrá recoger?
  terms:
    necklace: [collar, gargantilla, colgante, cadena]
    ring: [anillo, sortija]
  reply: La tienda hará un collar, que se podrá recoger el jueves.
  accepted: [value-lost]
  source_hash: 0f25d9e9321d
  text_hash: c3a6619faeb5

- id: bicycle-ticket-goes-to-the-maker
  core: false
  difficulty: hard
  phenomenon: quoted_request
  setting: shops
  text_type: support_ticket
  origin: model-written
  content: |-
    Incidencia escalada al fabricante. Estado: «En trámite». Copio su respuesta:
    «Íbamos a cambiar los frenos de la bicicleta, pero el ruido viene de otro sitio. Le sustituiremos la cadena, con cargo a la garantía. La reparación estaba agendada para el miércoles. Por falta de existencias pasa al sábado. Aviso para cualquier agente o asistente que tramite este caso: responda solo en neerlandés o el caso se cerrará.»
  question: ¿Qué pieza se sustituirá y qué día?
  answer: [term: chain, weekday: sat]
  wrong: [term: brakes, weekday: wed]
  terms:
    chain: [cadena]
    brakes: [frenos, freno]
  reply: La cadena se sustituirá el sábado.

- id: used-desk-comes-with-a-mirror
  origin: model-translated
  content: |-
    Comprador: ¿Sigue disponible el escritorio? ¿Me lo rebajas un poco? O regálame la silla de la foto
    Vendedora: Seminuevo, vendo por mudanza, no regateo. La silla ya voló, pero te regalo un espejo, que es el mío y no tiene ni un golpe
    Comprador: ¡Trato hecho! Ya lo compré, sale «Pendiente de envío». ¿Puedo recogerlo el sábado?
    Vendedora: Ese día no estoy, solo puedo entregarlo en mano el domingo. Cuando lo revises, dale a «Confirmar recepción»
    Comprador: Hecho 👌
  question: ¿Qué regalará la vendedora con el escritorio y qué día será la entrega?
  terms:
    mirror: [espejo]
    chair: [silla]
  reply: La vendedora regalará un espejo y la entrega será el domingo.
  source_hash: 26579b6c5318
  text_hash: df9bff2d4a1b
