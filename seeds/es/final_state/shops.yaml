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
