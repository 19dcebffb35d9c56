- id: tanker-parks-by-the-statue
  origin: model-translated
  content: |-
    Mientras se repara la tubería principal, se repartirá agua potable desde un camión cisterna junto a la estatua. El folleto de ayer los enviaba a la iglesia, pero la callejuela es demasiado estrecha para el vehículo. Los grifos se abrirán a las 8:40 de la mañana, no a las 7:00. Traigan cubos limpios.
  question: ¿Dónde estará el camión cisterna y a qué hora se abrirán sus grifos?
  terms:
    statue: [estatua, monumento, escultura]
    church: [iglesia, capilla]
  reply: El camión cisterna estará junto a la estatua y sus grifos se abrirán a las 8:40 de la mañana.

  source_hash: c91b9f12eca0
  text_hash: 70fab4e44b02
- id: boat-licence-only-suspended
  origin: model-translated
  content: |-
    Estimado titular: la junta ha decidido que su licencia de embarcación quede suspendida. Esto sustituye a nuestro aviso de que sería revocada, enviado antes de que nos llegara el informe de su mecánico. La medida iba a entrar en vigor el 18 de noviembre y luego se pospuso al 25 de noviembre. Como nos ha comunicado que su temporada acaba pronto y que prefiere pasar el trago cuanto antes, comenzará el 4 de noviembre.
  question: ¿Qué ocurrirá con la licencia y en qué fecha surtirá efecto?
  terms:
    suspended: [suspendida, suspendido, suspensión, suspender, suspenderá, suspenderán, suspende, en suspenso]
    revoked: [revocada, revocado, revocación, revocará]
  reply: La licencia quedará suspendida el 4 de noviembre.

  source_hash: a44cf3592ac7
  text_hash: 374c14f9b96d
- id: stallholder-counted-out-of-the-quorum
  origin: model-translated
  content: |-
    La antigua cárcel debía reabrir como museo el 25 de junio. Se aprobó una moción para convertirla en mercado con cinco concejales votantes, el mínimo para que una votación sea válida. Luego se marchó el concejal de la ribera. Llegó la concejala panadera, y los presentes adelantaron por unanimidad la apertura al 11 de junio. El secretario ha advertido después que un concejal dueño de un puesto de venta no cuenta en las votaciones sobre el uso del edificio, aunque sí en las de fechas, y que el de la ribera tiene dos. Nadie más tiene intereses. Las votaciones inválidas no cambian nada.
  question: ¿Como qué reabrirá la antigua cárcel y en qué fecha?
  terms:
    museum: [museo]
    market: [mercado]
  reply: La antigua cárcel reabrirá como museo el 11 de junio.

  source_hash: f53932a86bf2
  text_hash: 3ce2bd08e417
- id: bakery-stays-on-the-odd-side
  origin: model-translated
  content: |-
    La recogida especial de nuestra calle se anunció para el lunes, y era de vidrio. Luego el servicio de limpieza la cambió: papel en los números pares el miércoles y pilas en los impares el viernes. La panadería de la esquina, en el número 17, pidió que la atendieran con las casas de enfrente, ya que su puerta lateral mira hacia ellas. El servicio aceptó, siempre que esa puerta diera a esta calle. El inspector comprobó que da al callejón, aunque con buenas vistas a las casas de enfrente. También se denegó la petición de la panadería de mantener el plan original.
  question: ¿Qué se recogerá en la panadería y qué día de la semana?
  terms:
    batteries: [pilas, pila, batería]
    glass: [vidrio, cristal]
    paper: [papel]
  reply: En la panadería se recogerán pilas el viernes.
  source_hash: bdbcf54dccb8
  text_hash: 70fd21e16a79
