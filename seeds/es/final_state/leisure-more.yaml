- id: sketching-club-leaves-the-cliff
  origin: model-translated
  content: |-
    La próxima salida del club de dibujo será al castillo el 22 de mayo. Sustituye a la excursión al faro del 15 de mayo, ya que han cerrado el sendero del acantilado. Traigan un taburete plegable. Los dibujos terminados deben entregarse antes del 4 de junio y se expondrán en el museo desde el 11 de junio.
  question: ¿Adónde será la próxima salida del club y en qué fecha?
  terms:
    castle: [castillo, fortaleza, alcázar, ciudadela]
    lighthouse: [faro]
    museum: [museo]
  source_hash: fea47925fb82
  text_hash: 7ee4ae737b62

- id: dance-class-keeps-half-the-change
  origin: model-translated
  content: |-
    Queridos bailarines: el mes pasado cambiamos la clase de principiantes del lunes a las 18:30 al miércoles a las 20:15. Las respuestas a la encuesta han sido muy claras: a casi todos les gusta empezar más tarde y casi todos detestan el nuevo día. Desde la próxima semana deshacemos la mitad impopular del cambio y mantenemos el resto. La clase avanzada sigue el jueves a las 19:00, y el baile social el sábado a las 21:00.
  question: ¿Qué día de la semana y a qué hora será la clase de principiantes desde la próxima semana?

  source_hash: e14ee0f556bd
  text_hash: f44717164c4c
- id: raffle-prizes-shuffle-upward
  origin: model-translated
  content: |-
    Sobre la rifa de la feria. Los premios, de mayor a menor, eran la bicicleta, la cámara, la tienda de campaña y el telescopio, y tu número salió el tercero. Luego resultó que el primer número no se había pagado, así que todos subieron un puesto. Anoche te dije que al final sí estaba pagado, pero estaba mirando el resguardo del segundo. La señora que tiene ese acaba de llamar para decir que es la esposa de un miembro de la comisión y no puede ganar, así que ha vuelto a pasar lo mismo. ¿Cuándo vienes a recogerlo?
  question: ¿Qué premio ha ganado el destinatario?
  terms:
    bicycle: [bicicleta, bici]
    camera: [cámara, cámara de fotos, máquina de fotos]
    tent: [tienda de campaña, tienda, carpa]
    telescope: [telescopio]
  source_hash: 84119f63f0cb
  text_hash: e0bb81c37bf1
