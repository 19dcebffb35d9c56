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
