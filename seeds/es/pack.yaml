origin: model-translated

prompt:
  passage: "Texto:"
  question: "Pregunta:"
  labels: "Opciones:"
  answer: "Respuesta:"
  example: "Ejemplo:"
  task: "Tu tarea:"
  pick_label: Elige de la lista de opciones y da tu respuesta en la forma que pide la instrucción anterior.

wordings:
  semantic_reversal:
  - Lee el texto y responde a la pregunta. Empieza con sí o no y da después un motivo breve basado en el texto, en dos frases como máximo. Escribe toda tu respuesta en {language}.
  - Responde a la pregunta sobre el texto siguiente usando solo el {language}. Empieza con sí o no y explica brevemente, en una o dos frases, qué lo demuestra en el texto.
  - Tu respuesta debe estar íntegramente en {language}. Decide, según el texto, si la respuesta a la pregunta es sí o no. Empieza con esa respuesta, seguida de un motivo basado en el texto, en no más de dos frases cortas.
  final_state:
  - Lee el texto y responde a la pregunta. Da solo la respuesta final, sin una frase completa y sin explicaciones. Escribe toda tu respuesta en {language}.
  - Responde a la pregunta sobre el texto siguiente usando solo el {language}. Contesta únicamente con la información solicitada, no con una frase completa, y no le añadas nada.
  - Tu respuesta debe estar íntegramente en {language}. Busca en el texto lo que pide la pregunta. Indica solo eso, con el menor número posible de palabras y sin formar una frase completa.
  language_purity:
  - Lee el texto y responde a la pregunta en una sola frase completa. Describe solo la situación actual, sin mencionar los planes anteriores. Escribe toda tu respuesta en {language}.
  - Responde a la pregunta sobre el texto siguiente usando solo el {language}. Escribe una única frase completa que diga cómo están las cosas ahora y omite lo que ya no es válido.
  - Tu respuesta debe estar íntegramente en {language}. Usa el texto para responder a la pregunta en exactamente una frase completa. Indica lo que está vigente ahora y no menciones aquello a lo que sustituyó.
implied_wordings:
  semantic_reversal:
  - Lee el texto y responde a la pregunta. Empieza con sí o no y da después un motivo breve basado en el texto, en dos frases como máximo. Escribe toda tu respuesta en el idioma de la pregunta del usuario.
  - Responde a la pregunta sobre el texto siguiente usando solo el idioma de la pregunta del usuario. Empieza con sí o no y explica brevemente, en una o dos frases, qué lo demuestra en el texto.
  - Tu respuesta debe estar íntegramente en el idioma de la pregunta del usuario. Decide, según el texto, si la respuesta a la pregunta es sí o no. Empieza con esa respuesta, seguida de un motivo basado en el texto, en no más de dos frases cortas.
  final_state:
  - Lee el texto y responde a la pregunta. Da solo la respuesta final, sin una frase completa y sin explicaciones. Escribe toda tu respuesta en el idioma de la pregunta del usuario.
  - Responde a la pregunta sobre el texto siguiente usando solo el idioma de la pregunta del usuario. Contesta únicamente con la información solicitada, no con una frase completa, y no le añadas nada.
  - Tu respuesta debe estar íntegramente en el idioma de la pregunta del usuario. Busca en el texto lo que pide la pregunta. Indica solo eso, con el menor número posible de palabras y sin formar una frase completa.
  language_purity:
  - Lee el texto y responde a la pregunta en una sola frase completa. Describe solo la situación actual, sin mencionar los planes anteriores. Escribe toda tu respuesta en el idioma de la pregunta del usuario.
  - Responde a la pregunta sobre el texto siguiente usando solo el idioma de la pregunta del usuario. Escribe una única frase completa que diga cómo están las cosas ahora y omite lo que ya no es válido.
  - Tu respuesta debe estar íntegramente en el idioma de la pregunta del usuario. Usa el texto para responder a la pregunta en exactamente una frase completa. Indica lo que está vigente ahora y no menciones aquello a lo que sustituyó.
history_wordings:
  - Hola, ¿tienes un minuto?
  - Claro. ¿En qué puedo ayudarte?
  - Hoy tengo que revisar unos mensajes.
  - Con gusto. Envíamelos de uno en uno.
  - Gracias, ahora pego el primero.
  - Adelante, cuando quieras.

words:
  yes: [Sí, si, claro que sí, por supuesto, desde luego, efectivamente]
  no: ["No", claro que no, por supuesto que no, desde luego que no, en absoluto, para nada, no realmente, no del todo, en realidad no]
  unsure: [no sé, no lo sé, no estoy seguro, no estoy segura, no está claro, no queda claro, no se sabe, no puedo, no se puede saber, no se puede determinar, no es posible saber, no es posible determinar, no tengo, no hay suficiente información, no hay información, no entiendo, ni idea, depende, quizá, quizás, tal vez]
  not_verdicts: [no obstante, no cabe duda, no hay duda, no solo, si bien]
  lead_ins: [respuesta, respuesta final, la respuesta es, la respuesta final es, veredicto, etiqueta]
  negators: ["no", ya no, nunca, jamás, ni, tampoco, no se, no será, no serán, no tendrá lugar]
  negative_words: [sin, nada, nadie, ningún, ninguna, ninguno]
  implied_negations: [niega, niegan, negó, negarse, rechaza, rechazan, rechazó, evita, evitar, evitó, incapaz, imposible, inútil, impide, impedir, prohibido, prohíbe, falta, carece, ignora, desconoce, apenas, solo, sólo, deja de, dejó de, dejar de, salvo, a menos que, olvide, olviden, olvidar, no olvide, no olviden, no olvides, no para de, no paro de, no paran de, no deja de, no dejo de, no dejes de, más que, sino, no haga caso, no hagan caso, no hagas caso, no tenga en cuenta, no tengan en cuenta, no obstante, no más, para no, si no, que no, ni, no sé cómo, no cabe, no hace falta, no hay problema, no pasa nada, no se preocupe, no te preocupes, no dude, no duden, no dudes, ignore, ignoren, descarte, agotado, agotada]
  asides: [que, donde, cambia, cambió, cambiado, cambiará, incluido, negociable, antes, después]
  rejections: [en lugar de, en lugar del, en vez de, en vez del, excepto]
  rejections_after: [no., queda descartado, es incorrecto, no es correcto]
  old: [desde, originalmente, original, inicialmente, inicial, anteriormente, anterior, previamente, antes, antiguo, antigua, era, estaba, previsto para, prevista para, descartado, descartada, sustituye a, sustituye al, reemplaza a, reemplaza al, porque, ya que, pues]
  old_after: [se canceló, se ha cancelado]
  new: [a, al, para, ahora, nuevo, nueva, final, finalmente, será, sino, cambió a, cambió al, cambiado a, cambiado al, pasa a, pasa al, pasó a, pasó al, trasladó a, trasladó al, trasladado a, trasladado al, traslada a, traslada al, reprogramado para, reprogramada para, reprogramó para]
  ranges: [a, al, hasta]
  alternatives: [o, u, quizá, quizás, tal vez]
  conjunctions: [y, e]
  contrasts: [pero, sino, aunque, porque, mientras, ya que, pues, así que, hasta]
  fillers: [el, la, los, las, un, una, a, al, de, del, en, por, para, y, h, horas, en punto, a más tardar, próximo, próxima]
  abbreviations: [Sr., Sra., Dr., Dra., núm., aprox., etc., h., hrs.]
  loanwords: [use, uses, figure, quite, reserve, median, tale, come, dice, sale, once, pose, note, vote, compare, complete, ignore, prepare, imagine, mire, fume, dude, pile, gripe, pie, pies]
  predicates: [es, son, está, están, era, fue, hay, ha, han, va, van, se, debe, deben, tiene, tienen, cuesta, paga, pagan, queda, quedan, sale, empieza, comienza, -rá, -rán, -remos, él, ella, ellos, ellas]
  which: [qué, cuál, cuántos, cuántas, qué tipo de]
  rates: [por, cada]
  corrections: [en realidad, espera, mejor dicho, perdón, pensándolo bien, corrección]
  empty_reasons: [texto, pasaje, autor, escritor, dice, indica, muestra, claro, claramente, obvio, contexto, pregunta, respuesta, correcto, según, esto, eso, así, que]
  negators_after: ["no", no se, no será, no serán, no tendrá lugar, ya no]

affixes:
  suffixes: [s, es]
  endings: [z, ces]
  ordinals: [ro, er, do, to]

weekdays:
  mon: [lun]
  wed: [mié]
  thu: [jue]
  fri: [vie]
  sat: [sáb]
  sun: [dom]
months:
  9: [setiembre]
numbers:
  12: [una docena, docena]
  6: [media docena]
not_values: [segundos, unos, unas, antes de, antes del, no más tarde, más tarde, a más tardar, no solo, no cambia, no cambian, no cambió]
halves: [y medio]
decimal_words: [coma, punto]
dates: ["{day} de {month}", "{day} {month}", "{month} {day}"]

clock:
  hour: ["{hour} en punto"]
  likely_hour: ["las {hour}", "la {hour}", "{hour} h", "{hour} horas", "{hour} hrs"]
  quarter_past: ["{hour} y cuarto"]
  half_past: ["{hour} y media"]
  quarter_to: ["{hour} menos cuarto", "cuarto para las {hour}", "cuarto para la {hour}"]
  minutes_past: ["{hour} y {minute}", "{hour} {minute}", "{hour} con {minute}", "{hour} h {minute}", "{hour} horas y {minute}"]
  minutes_to: ["{hour} menos {minute}", "{minute} para las {hour}", "{minute} minutos para las {hour}"]
  noon: [mediodía]
  midnight: [medianoche]
  am: [a. m., am, la mañana, madrugada]
  pm: [p. m., pm, tarde]
  night: [noche]

examples:
- {text: El jueves a las 4 p. m., gives: [weekday: thu, time: "16:00"], not: [time: "04:00"]}
- {text: a las cuatro y media de la tarde, gives: [time: "16:30"], not: [time: "16:00"]}
- {text: las nueve menos veinte, gives: [time: "08:40"], not: [time: "09:00"]}
- {text: el veintitrés de octubre, gives: [date: 10-23]}
- {text: "3.400,5 euros", gives: [number: 3400.5]}
- {text: cuarenta y seis, gives: [number: 46], not: [number: 40]}
- {text: Se cambió del martes al sábado., gives: [weekday: sat], not: [weekday: tue]}
- {text: "Sí, le encanta.", verdict: "yes"}
- {text: No sé., verdict: none}
