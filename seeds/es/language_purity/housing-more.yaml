- id: tenant-gets-a-bathtub
  origin: model-translated
  content: |-
    Estimada inquilina: le alegrará saber que voy a ponerle una bañera en el cuarto de baño. La ducha que le mencioné cuando firmó habría necesitado una bomba nueva. El fontanero no puede mantener el 8 de febrero, porque se ha torcido la muñeca. Vendrá el 17 de febrero, y el agua estará cortada hasta la noche.
  question: ¿Qué se instalará en el piso y en qué fecha viene el fontanero?
  terms:
    bathtub: [bañera, tina, bañadera]
    shower: [ducha, regadera]
  reply: El fontanero viene el 17 de febrero a instalar una bañera.

  source_hash: 32966fd5d1b5
  text_hash: e4275618df69
- id: stairwell-colour-survives-a-motion
  origin: model-translated
  content: |-
    Los vecinos confirmaron el amarillo para la escalera, en lugar del gris del presupuesto del administrador. Nadie secundó la moción a favor del morado, defendida con pasión por el último piso. Los pintores estaban contratados para el 10 de abril, pero ahora pueden empezar el 3 de abril, lo cual se aceptó. Se rechazó la petición de la planta baja de esperar al 24 de abril. Los cochecitos deberán retirarse del portal antes de la obra.
  question: ¿De qué color se pintará la escalera y en qué fecha empiezan los pintores?
  terms:
    yellow: [amarillo, amarilla]
    grey: [gris]
    purple: [morado, morada, púrpura, violeta]
  reply: La escalera se pintará de amarillo y los pintores empiezan el 3 de abril.

  source_hash: f589194ce2fe
  text_hash: c32ec5eed185
- id: silence-counts-as-consent-for-one
  origin: model-translated
  content: |-
    Estimado inquilino: su contrato le asignaba el garaje, con un alquiler total de 690. Le escribí proponiéndole que tomara el cobertizo en su lugar. Por separado, le propuse que el alquiler subiera a 720. Según el contrato, un cambio de alquiler es firme salvo que usted se oponga en el plazo de un mes, mientras que un cambio de espacio requiere su firma. No envió nada en seis semanas. Ayer escribió oponiéndose al alquiler y adjuntando firmado el impreso del espacio, para el que no hay plazo. La circular de mi gestor que hablaba de 750 le llegó por error.
  question: ¿Qué espacio para guardar cosas tiene ahora el inquilino y cuál es el alquiler total?
  terms:
    shed: [cobertizo, caseta, galpón]
    garage: [garaje, cochera]
  reply: El inquilino tiene ahora el cobertizo y el alquiler total es de 720.
  source_hash: eaa6186fede0
  text_hash: acecddba3698
