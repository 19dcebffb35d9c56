- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Ya sé que le prometí al abuelo una tarta de fresas, pero las del mercado tenían moho y las cerezas están por las nubes. Luego apareció la vecina con una bolsa de limones de su árbol, así que eso es lo que le he puesto. Ya se está enfriando. ¿Traes tú las velas?
  question: ¿Qué fruta lleva la tarta del abuelo?
  terms:
    strawberry: [fresa, frutilla, fresón]
    cherry: [cereza, guinda, picota, cerezo]
    lemon: [limón, limonero]
  source_hash: 45bad68226d2
  text_hash: 5d167d21a4b3

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Soy yo, no pongas el altavoz. El patinete de su cumpleaños ya no está en el garaje, porque entró allí a buscar los patines. Lo bajé al sótano, pero la caja empezó a reblandecerse con la humedad. Tu madre dijo que probara en el balcón, como si la niña nunca mirara por la ventana. Así que acabo de subirlo al desván, y mi espalda dice que ahí se queda.
  question: ¿Dónde está escondido ahora el patinete?
  terms:
    garage: [garaje, cochera, garage]
    cellar: [sótano, bodega]
    balcony: [balcón, terraza]
    attic: [desván, ático, buhardilla, altillo]
  source_hash: 370c3586a50f
  text_hash: 0a205176703e

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Hermana: La comida de aniversario está reservada para el 6 de junio.
    Hermano: Ese día estoy en el extranjero. He llamado y la he pasado al 13 de junio.
    Hermana: No lo había visto, y llamé después que tú y la pasé al 27 de junio.
    Hermano: Acaban de llamarme, hechos un lío. Mantuvieron mi cambio y tomaron el tuyo por otro grupo. Les he dicho que anulen el mío.
    Hermana: Ay, no. Hace un minuto les dije que anularan el mío.
    Madre: Han hecho las dos cosas, y esas mesas ya están dadas. He reservado la única que quedaba, el 20 de junio, y que nadie vuelva a llamarlos.
    Hermano: ¿Y si preguntamos por el día original? Se ha cancelado mi viaje.
    Madre: ¿Qué acabo de decir?
  question: ¿En qué fecha es la comida de aniversario?
  source_hash: 05483c349ab9
  text_hash: a2644c13d7e6
