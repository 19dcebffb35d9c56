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
