- id: courtyard-fund-buys-a-gate
  origin: model-translated
  content: |-
    Junta de propietarios de los doce pisos.
    La presidenta recordó que la junta del año pasado había votado una valla alrededor de los contenedores, por 3600, es decir, 300 por piso. La derrama del tejado es asunto aparte y sigue en 500 por piso.
    La vecina del segundo propuso en su lugar un banco bajo el tilo, por 1800, es decir, 150 por piso. El del ático propuso un portón para el pasaje, por 3000. Según los estatutos, un acuerdo anterior solo puede sustituirse con los votos de dos tercios de todos los pisos.
    El banco obtuvo siete votos. Su proponente, al ver que era mayoría, dio las gracias y se fue a tomar un tren, delegando su voto en la presidenta con orden de oponerse a todo lo demás. La propuesta del ático obtuvo luego siete votos en la sala. El secretario preguntó si debía contar la nota de la enfermera, que estaba de guardia, a favor de esa propuesta y de ninguna otra. La presidenta resolvió que los votos escritos son válidos y que el piso de la enfermera no había votado de otro modo. La presidenta emitió el voto delegado según lo ordenado.
    El tesorero dijo que el ayuntamiento paga la cuarta parte de todo lo que mejore la seguridad, y ha confirmado que de los tres proyectos solo cumple el del pasaje. Las dos tiendas que dan a la calle no poseen pisos y no pagan nada. La planta baja pidió que se eximiera a sus dos pisos, pues tienen entrada propia y nunca usan el patio ni el pasaje. Se concedió, y los demás se repartirán el coste a partes iguales. No se concedió una petición parecida del ático, basada en haber tenido la idea.
  question: ¿Qué comprarán ahora los propietarios y cuánto aportará para ello cada piso que paga?
  terms:
    gate: [portón, puerta, cancela, verja, reja]
    fence: [valla, cercado]
    bench: [banco, banca]
  reply: Los propietarios comprarán un portón para el pasaje, y cada piso que paga aportará 225.

  source_hash: 31405ced49b8
  text_hash: ad8d05e9fcc0
- id: bees-and-wasps-mixed-up
  origin: model-translated
  content: |-
    Administradora: El apicultor viene el lunes a sacar el enjambre del garaje. El fumigador se ocupa de las avispas de la chimenea el miércoles, y no necesita nuestra ayuda.
    Inquilina: Envié fotos de los dos, y el apicultor dice que los tiene usted al revés. Las que están junto al coche son avispas.
    Administradora: Entonces cada uno va al sitio del otro y conserva su día.
    Apicultor: No puedo trabajar hasta dos días después de una fumigación, sea donde sea. Apúnteme para el viernes.
    Inquilina: Las abejas acaban de salir en una nube y se han posado en el balcón.
    Fumigador: Puedo ir un día antes de lo previsto.
    Administradora: Hágalo, por favor. Y el apicultor, que venga en cuanto su norma se lo permita.
    Inquilina: ¡Se han vuelto a ir, y están donde antes!
    Vecino: No, yo las he visto. Lo que entró ahí fue un segundo enjambre, el mío, y ya me lo he llevado a casa. Las suyas no se han movido desde su primera mudanza.
  question: ¿Dónde recogerá el apicultor las abejas y qué día de la semana?
  terms:
    balcony: [balcón, terraza]
    garage: [garaje, cochera]
    chimney: [chimenea]
  reply: El apicultor recogerá las abejas en el balcón el jueves.

  source_hash: f5b2bec713f3
  text_hash: 067963b1abb1
- id: trunks-wait-for-the-crates
  origin: model-translated
  content: |-
    Casero: Los baúles de la nueva inquilina llegan el lunes y se guardarán en el desván. Las cajas del inquilino saliente se recogerán dos días después.
    Conserje: La escalera de mano de allí arriba está podrida. En su lugar he despejado el sótano para los baúles.
    Casero: Bien, hágalo así.
    Transportista: Tenemos la furgoneta averiada, así que la entrega pasa al martes. La recogida es cosa de otra empresa y no se ve afectada.
    Inquilino saliente: Mis cajas estorban en el rellano. ¿Podrían ocupar el sitio que ha despejado?
    Casero: Sí. Los baúles irán entonces al establo.
    Conserje: He encontrado ratones en la paja, y los baúles están llenos de mantas de lana. Lo bueno es que la escalera ya está arreglada.
    Nueva inquilina: Entonces vuelvan al plan de antes, por favor.
    Casero: ¿Se refiere al que anuncié al principio?
    Nueva inquilina: Jamás podría bajarlos por esa escalera. Me refiero a la idea del conserje, aunque tenga que esperar a que el sitio quede vacío.
    Casero: Muy bien. Los baúles vendrán el día después de que salgan las cajas.
    Inquilino saliente: Mi empresa acaba de aplazarlo dos días. Perdón, he leído mal: lo que llega dos días tarde es la factura. La recogida es solo un día después de lo previsto.
    Transportista: Podemos ajustarnos a eso, con el margen que pidió el casero.
  question: ¿Dónde se guardarán los baúles de la nueva inquilina y qué día de la semana llegarán?
  terms:
    cellar: [sótano, bodega, subsuelo]
    attic: [desván, ático, buhardilla, altillo]
    stable: [establo, cuadra, caballeriza]
  reply: Los baúles de la nueva inquilina llegarán el viernes y se guardarán en el sótano.
  source_hash: c85b99a1ef27
  text_hash: 2539191a94d3
