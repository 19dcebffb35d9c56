- id: semi-final-goes-to-the-higher-club
  origin: model-translated
  content: |-
    Secretaria de la liga: La semifinal entre los mineros y los pescadores figura a las 16:00 en el campo de los mineros, junto a la cantera. Corresponde al que quede mejor clasificado de los dos. Los pescadores juegan junto al puerto. Si el campo del anfitrión no está en condiciones, usamos el neutral, junto al aeropuerto.
    Estadístico: La tabla final da 41 puntos a los mineros y 39 a los pescadores. La victoria vale tres y el empate, uno. A igualdad de puntos deciden los goles marcados, donde los pescadores llevan mucha ventaja.
    Comité de disciplina: Los mineros alinearon a un jugador sancionado en su empate con los panaderos. Pierden ese punto.
    Capitán de los pescadores: ¿Y nuestro empate con los panaderos?
    Comité de disciplina: Su recurso prospera, y pasa a ser victoria.
    Capitán de los mineros: Nosotros también hemos recurrido.
    Comité de disciplina: Estimado también. La sanción ya había vencido, así que recuperan su punto.
    Capitán de los mineros: Entonces jugamos en casa, como figura. Eso sí, tenemos el campo inundado.
    Encargado del campo del aeropuerto: Pues yo puedo recibirlos a las 13:00.
    Secretaria de la liga: Anotado a lápiz, pero déjenme hacer antes las cuentas.
    Capitán de los pescadores: El nuestro está seco. Pero no tenemos focos, y hay que terminar a las 16:30 como muy tarde.
    Árbitro: Calculen dos horas y diez minutos desde el saque inicial, por si hay prórroga.
    Secretaria de la liga: Hechas las cuentas, confirmo que se aplican las reglas que di. Se empezará tan tarde como permita el campo, pero no después de la hora que figuraba. La otra semifinal sigue a mediodía.
  question: ¿Junto a qué lugar jugarán los mineros y los pescadores y a qué hora es el saque inicial?
  terms:
    harbour: [puerto, muelle, dársena]
    quarry: [cantera]
    airport: [aeropuerto, aeródromo]
  reply: Jugarán junto al puerto, con saque inicial a las 14:20.
  source_hash: 34a3bfd1c421
  text_hash: f0a5e83051c2
