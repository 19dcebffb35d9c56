- id: pottery-ambitions-shrink
  origin: model-translated
  content: |-
    Una profesora paciente para manos torpes. Me apunté para hacer una tetera, y lo que estoy terminando es un plato. Entre medias, durante una tarde de optimismo, iba a ser un jarrón, hasta que se le hundieron las paredes. La cocción se fijó para el 7 de octubre y luego se aplazó al 14 de octubre. Se habló del 28 de octubre, pero al taller le prestaron un horno y aquello quedó en nada. Volvería a apuntarme.
  question: ¿Qué está haciendo quien escribe la reseña y en qué fecha se cocerá?
  terms:
    plate: [plato, platillo]
    teapot: [tetera]
    vase: [jarrón, florero]
  reply: Está haciendo un plato, que se cocerá el 14 de octubre.

  source_hash: 99e8d456a9b1
  text_hash: 24b414529e18
- id: stargazers-escape-the-floodlights
  origin: model-translated
  content: |-
    Amigos de las estrellas: la observación de meteoros pasa al domingo, porque el viernes estará todo cubierto. Nos instalaremos en el viñedo, con permiso del dueño. La azotea, donde pensábamos estar, queda ahora iluminada por los nuevos focos del estadio. Nada de esto afecta a la charla para principiantes, que sigue siendo el jueves en la biblioteca. Traigan una manta y una linterna roja.
  question: ¿Dónde será la observación de meteoros y qué día de la semana?
  terms:
    vineyard: [viñedo, viña, viñas]
    roof: [azotea, tejado, techo, terraza]
  reply: La observación de meteoros será el domingo en el viñedo.

  source_hash: 705ccb01d6cc
  text_hash: c593b5586ff6
- id: book-club-turn-skips-the-host
  origin: model-translated
  content: |-
    Nuestro club de lectura alterna poesía, novela y biografía, siempre en ese orden, y se reúne cada dos semanas. La próxima reunión iba a ser el 9 de marzo, con la biografía. La anfitriona tiene gripe, así que se cancela y retomamos en la siguiente. Primero escribí que su libro simplemente pasaría a esa sesión. La fundadora me recuerda que una reunión cancelada pierde su turno, y tiene razón. También insistió en que saltáramos a su favorita, la novela, pero ahí la norma no la respalda.
  question: ¿Qué clase de libro se comentará cuando el club vuelva a reunirse y en qué fecha?
  terms:
    poetry: [poesía, poema, poemario, verso]
    biography: [biografía]
    novel: [novela]
  reply: El club comentará poesía el 23 de marzo.
  source_hash: dc02b631534a
  text_hash: 3775621d6143
