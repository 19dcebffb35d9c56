- id: sister-would-miss-graduation
  origin: model-translated
  content: |-
    Me preguntas si quizá me salte tu graduación por lo largo del viaje. ¿Quién te enseñó a leer? ¿Quién trasnochó contigo antes de cada examen? ¿De verdad crees que unas horas de carretera van a frenar a tu hermana mayor? ¿Es que no me conoces?
  question: ¿Piensa la hermana faltar a la graduación?
  reply: No. Sus preguntas son retóricas y quieren decir que el viaje jamás le impediría ir.

  source_hash: 35526c4941dc
  text_hash: 608cb9bc2e80
- id: grandmother-not-entirely-sorry
  origin: model-translated
  content: |-
    Así que le han puesto mi nombre a la niña. Bueno, es un nombre que cumple, y de algún modo tenía que llamarse, supongo. Tampoco voy a oponerme. Se lo comenté de pasada al cartero, al farmacéutico y a unas cuantas personas en el autobús. Y si la tinta de mi tarjeta está corrida, es por la humedad de esta casa.
  question: ¿Le es indiferente a la abuela la elección del nombre?
  reply: No. Su frialdad esconde una gran emoción, pues se lo ha contado a todos y al parecer lloró sobre la tarjeta.

  source_hash: 9d2208b9af06
  text_hash: baf9e68231b4
- id: mother-says-it-is-fine
  origin: model-translated
  content: |-
    Soy mamá. Así que pasas las fiestas con la familia de tu mujer. Está bien. Por mí ni te preocupes, me las arreglaré perfectamente yo sola. Iba a llamarte de todos modos, porque llevo un mes buscando cómo decirte que he reservado quince días al sol con mis amigas de natación. Veintiséis años he preparado esa cena. Hasta me puse a bailar por la cocina cuando vi tu mensaje.
  question: ¿Está dolida la madre por los planes para las fiestas?
  reply: No. Le parecen bien de verdad, pues ya había reservado su propio viaje y se siente aliviada.

  source_hash: cc62db3cd82b
  text_hash: c4cdf24682e1
- id: father-admires-the-tyres
  origin: model-translated
  content: |-
    Hijo: Perdón por faltar a la comida de la abuela. Salí a las nueve, pero el coche se averió y pasé todo el día esperando la grúa.
    Madre: Pobrecito. Tu padre fue a tu casa al mediodía a devolverte la escalera, y ha estado preocupadísimo.
    Padre: Qué mala suerte, hijo. Y qué grúa tan atenta, que te dejó el coche en la entrada tan temprano, con la nieve de anoche todavía en el parabrisas y ni una huella detrás de las ruedas. Dejé la escalera sin hacer ruido, porque tenías echadas las cortinas del dormitorio. Descansa, después de semejante calvario.
  question: ¿Se cree el padre la explicación de su hijo?
  reply: No. Su compasión es irónica, pues la nieve intacta mostraba que el coche nunca salió de la entrada.
  source_hash: 0292d88cd608
  text_hash: d5add6298389
