- id: residence-form-three-guesses
  origin: model-translated
  content: |-
    Le llamo de la oficina del padrón. En el mostrador le di el formulario R12 y luego le dejé un mensaje diciendo que tenía que ser el R21. Me temo que me equivoqué las dos veces. Ese segundo es para quienes llegan del extranjero, y usted solo ha cambiado de barrio, así que rellene el R27. El L5 nos lo envía su casero, y no haga caso de la nota del dorso sobre el T30.
  question: ¿Qué formulario debe rellenar el vecino?

  source_hash: 8988f0ffbc93
  text_hash: 0b3801c9d891
- id: ballot-box-on-the-move
  origin: model-translated
  content: |-
    Los electores del distrito de la ribera verán impresa la biblioteca en su tarjeta censal. Tras inundarse esta, la mesa se trasladó al estadio, que resultó no tener acceso para sillas de ruedas. Luego el museo ofreció su vestíbulo, y así se anunció en el periódico local, pero se ha retirado por consejo de su aseguradora. La autoridad electoral ha contratado ahora el vestíbulo del teatro. No se emitirán tarjetas nuevas.
  question: ¿En qué edificio votarán los electores del distrito de la ribera?
  terms:
    library: [biblioteca]
    stadium: [estadio]
    museum: [museo]
    theatre: [teatro]
  source_hash: ff7aa6a0a965
  text_hash: 97689c34d5a2

- id: glass-collection-slips-twice
  origin: model-translated
  content: |-
    La basura doméstica se recoge normalmente el lunes en la parte alta y el miércoles en la parte baja, y el vidrio dos días después del día habitual de cada zona. El festivo de la próxima semana cae en martes. Toda recogida prevista ese día o después se retrasa un día, y las anteriores no cambian. Nuestro folleto decía que esa semana no se recogería el vidrio, pero ahora eso solo vale para la parte alta. Se recuerda a los vecinos del barrio del molino que sus calles pasaron en primavera de la parte alta a la baja. El domingo no hay servicio.
  question: ¿Qué día de la semana se recogerá el vidrio en el barrio del molino la próxima semana?

  source_hash: c726d66c7a3f
  text_hash: 60460f7a0813
- id: bus-shelter-rescinded-twice
  origin: model-translated
  content: |-
    El primer acuerdo del pleno fue construir de madera la nueva marquesina de la plaza. Un segundo acuerdo la sustituyó por acero, y un tercero por mármol. Esta noche el interventor ha informado de que el tercero se aprobó sin cuórum y es nulo. Se rechazó una moción para adoptarlo de nuevo. Después se aprobó otra para revocar el segundo, y la presidenta confirmó que revocar un acuerdo restablece aquel al que sustituyó. La propuesta tardía del arquitecto de usar vidrio se agradeció y no se sometió a votación.
  question: ¿De qué material se construirá la marquesina?
  terms:
    wood: [madera]
    steel: [acero, metal]
    marble: [mármol]
    glass: [vidrio, cristal]
  source_hash: 817977525fd2
  text_hash: 403706c322c0
