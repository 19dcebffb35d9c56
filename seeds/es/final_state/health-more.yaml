- id: flu-jabs-across-the-road
  origin: model-translated
  content: |-
    Este invierno la vacuna de la gripe se pone en la farmacia. Las cartas que enviamos indican la biblioteca, pero allí se ha averiado la calefacción y no queremos que nadie espere pasando frío. Se puede aparcar detrás del museo, y la panadería tiene el detalle de regalar un panecillo a todos los vacunados.
  question: ¿Dónde se pone la vacuna de la gripe?
  terms:
    pharmacy: [farmacia, botica, droguería]
    library: [biblioteca]
    museum: [museo]
    bakery: [panadería, tahona, panificadora]
  source_hash: 648898c1f98c
  text_hash: ac4255b4a5fe

- id: cataract-date-third-time-lucky
  origin: model-translated
  content: |-
    Estimado paciente: lamentamos escribirle una vez más por su operación de la vista. Se fijó primero para el 16 de septiembre, pasó al 28 de septiembre al enfermar la cirujana y luego al 21 de octubre al cerrarse el quirófano por obras. Usted nos dijo que aceptaría cualquier hueco que quedara libre, y ha surgido uno. Preséntese en el hospital de día, en ayunas, el 7 de octubre.
  question: ¿En qué fecha será la operación de la vista?

  source_hash: ccc3af89d138
  text_hash: 4b51a6cd7c38
- id: pool-class-for-bad-backs
  origin: model-translated
  content: |-
    Un centro excelente con una web desastrosa. Anuncia dos clases de espalda: la de colchoneta el lunes y la de piscina el viernes. En realidad, la de colchoneta pasó al jueves hace siglos. Cuando la de piscina se quedó sin socorrista, iba a pasar al sábado, pero eso nunca ocurrió. Llevo desde el verano flotando con ellos todas las semanas, siempre el miércoles, y ya puedo atarme los zapatos otra vez.
  question: ¿Qué día de la semana es la clase de espalda en la piscina?

  source_hash: 94b578f5eb06
  text_hash: 314d512e5fb7
- id: physio-sessions-left-on-the-card
  origin: model-translated
  content: |-
    Su aseguradora autorizó primero 12 sesiones de fisioterapia y luego elevó el total a 18. En nuestro registro constaban 10 como usadas. Usted objetó que eso incluía las dos que canceló. Le hemos devuelto la que canceló a tiempo, pero la otra se sigue cobrando. Al revisarlo, vimos también que sus dos sesiones de piscina se habían cargado a su esposa, a quien aun así le quedan 15, y las hemos pasado a su cuenta, donde computan como cualquier otra. La petición de 6 más que hizo su médica fue denegada. La valoración inicial, por la que preguntó, nunca se contó ni se contará.
  question: ¿Cuántas sesiones le quedan al paciente?
  source_hash: 59b6ae6c7ee1
  text_hash: c3108c27f824
