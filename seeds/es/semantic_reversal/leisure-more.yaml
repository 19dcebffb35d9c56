- id: honoured-to-judge-the-jam
  origin: model-translated
  content: |-
    Estimado comité:
    Qué honor que me pidan juzgar las mermeladas en la feria del pueblo. Son ustedes demasiado amables, y seguro que hay mucha gente más preparada. He mirado con atención mi agenda y tengo el día libre. Llegaré a las diez con mi propia cuchara.
  question: ¿Acepta quien escribe la invitación?
  reply: Sí. Tras el modesto agradecimiento acepta de verdad y promete llegar a las diez.

  source_hash: 251d241d95d2
  text_hash: 13ab42e7cdfd
- id: novel-kept-me-up-in-anger
  origin: model-translated
  content: |-
    Jamás perdonaré a esta autora. Me tuvo en vela hasta las cuatro, y al terminar lancé el libro a la otra punta del cuarto. La gente suele decir eso como un cumplido. Yo trasnoché porque mi club de lectura se reunía al día siguiente, y lo lancé porque, tras seiscientas páginas, todo resulta ser un sueño del perro. Mi ejemplar está en la tienda benéfica, junto con el resto de sus libros.
  question: ¿Le disgustó la novela a quien escribe la reseña?
  reply: Sí. El enfado es real, pues siguió leyendo solo por obligación y donó todos los libros de la autora.

  source_hash: c525d4bffe18
  text_hash: 35380368a96b
- id: violin-maker-hears-the-label
  origin: model-translated
  content: |-
    Coleccionista: El marchante escribe: «Sin duda su amigo confirmará que el violín tiene trescientos años. Pídale que redacte su dictamen en italiano para nuestro archivo».
    Lutier: Con gusto. Es el instrumento antiguo más notable que he tenido en las manos. El maestro se adelantó mucho a su época: usó una cola que los demás solo conocimos en tiempos de mi padre, y la usó bajo el barniz original, en juntas que nunca se han abierto. Hasta las carcomas eran artistas. Cada agujero es perfectamente recto y del ancho exacto de mi broca más fina. Felicita al marchante por su hallazgo.
  question: ¿Cree el lutier que el instrumento es falso?
  reply: Sí. Su admiración es irónica, pues la cola moderna en juntas intactas y los agujeros taladrados revelan una fabricación reciente.
  source_hash: a83adc484551
  text_hash: d7d3f071a259
