- id: donors-rest-with-grapes
  origin: model-translated
  content: |-
    Gracias por donar sangre. Después, descanse en la sala E7, ya que la E3, que figura en su tarjeta, se está desinfectando. Le llevaremos un cuenco de uvas. Sabemos que el cartel prometía galletas, pero la caja se quedó fuera bajo la lluvia.
  question: ¿En qué sala deben descansar los donantes y qué se les dará de comer?
  terms:
    grapes: [uvas, uva]
    biscuits: [galletas, galleta, bizcocho]
  reply: Los donantes deben descansar en la sala E7, donde se les darán uvas.

  source_hash: 26ef360e3c82
  text_hash: f51df1db887e
- id: cough-medicine-by-the-spoon
  origin: model-translated
  content: |-
    Le llamo de la farmacia por lo de su niño. La doctora le había recetado pastillas, pero como no puede tragarlas las ha cambiado por un jarabe. Mi compañero le dijo gotas, pero es que entendió mal la letra. El tratamiento iba a durar 7 días y lo ha alargado a 14. No, perdone, 14 es el número de nuestro estante; lo ha alargado a 9 días.
  question: ¿En qué forma tomará el niño su medicina y durante cuántos días?
  terms:
    syrup: [jarabe, sirope]
    tablets: [pastillas, pastilla, comprimido, tableta, píldora]
    drops: [gotas]
  reply: El niño tomará un jarabe durante 9 días.

  source_hash: 6a4eb74cf9f5
  text_hash: 9be6204b3c43
- id: clinic-letters-arrive-out-of-order
  origin: model-translated
  content: |-
    Mamá, ya he aclarado lo de las cartas de la clínica. La que llegó hoy te cita para revisarte los oídos el 19 de mayo. La que llegó la semana pasada es para los ojos. Indica el 27 de mayo y anula todo lo anterior. La cita original era para el corazón el 6 de mayo. Antes de que corrijas el calendario: el sobre de hoy fue a parar a otra calle y volvió; se escribió dos semanas antes que el otro. La recepcionista dice que solo hay una cita y que siempre vale la carta escrita en último lugar.
  question: ¿Qué parte del cuerpo se revisará y en qué fecha?
  terms:
    eyes: [ojos, ojo, vista, visión, ocular, oftalmológica]
    ears: [oídos, oído, oreja, audición]
    heart: [corazón, cardíaca]
  reply: A la madre le revisarán los ojos el 27 de mayo.

  source_hash: 49b7e52138db
  text_hash: 07a160c35d3d
- id: midwife-counts-from-the-discharge
  origin: model-translated
  content: |-
    Soy la matrona. Siempre visito al bebé tres días después del alta, así que la tenía apuntada para el miércoles. Luego en planta me dijeron que se quedaría dos días más, y le dije el viernes. Ahora me entero de que le dieron el alta un día antes de lo que me habían dicho en planta, así que vale la regla de siempre. Iba a llevarle una cuna, hasta que su hermana consiguió una, y entonces un cochecito. Su marido dice que lo que ella consiguió en realidad es un cochecito y que aún les falta lo otro, así que llevaré eso. No tengo báscula que prestar, lo siento.
  question: ¿Qué llevará la matrona y qué día de la semana irá?
  terms:
    cot: [cuna, moisés, camita]
    pram: [cochecito, carrito, carriola, coche de bebé]
  reply: La matrona llevará una cuna el jueves.
  source_hash: 274127d56b7e
  text_hash: cb57f4cca790
