- id: poems-deserve-another-home
  origin: model-translated
  content: |-
    Gracias por permitir que nuestra revista leyera sus poemas. Pasaron de mano en mano por toda la redacción, y el del transbordador nos conmovió a todos. Una obra de esta calidad merece un editor con más espacio del que tenemos, y estamos seguros de que pronto lo encontrará. Le devolvemos el manuscrito con nuestra admiración.
  question: ¿Va a publicar la revista los poemas?
  reply: No. Pese a los elogios, devuelve el manuscrito y sugiere buscar otro editor.

  source_hash: 9b628230065b
  text_hash: 7910bb191398
- id: barn-for-the-brass-band
  origin: model-translated
  content: |-
    ¿Una banda de metales ensayando en mi granero? Es la peor idea que he oído en todo el año. Las gallinas dejarán de poner, y yo me vine al campo buscando paz. Así se lo dije a su director, y mi mujer opina lo mismo. El interruptor está detrás del heno, la llave debajo del cubo azul, y quien siga soplando después de las diez se las verá conmigo.
  question: ¿Se niega el granjero a que la banda use el granero?
  reply: No. Se queja, pero les dice dónde está la llave y a qué hora deben dejar de tocar.

  source_hash: 2ed060681f7b
  text_hash: 4ee3eef59415
- id: chess-rival-asks-for-mercy
  origin: model-translated
  content: |-
    Secretario del club: Hay una queja de que la niña nueva es demasiado fuerte para el grupo de la tarde. ¿La paso al fin de semana?
    Socio más veterano: ¿Demasiado fuerte? Es una amenaza. Veinte años invicto, y ahora pierdo cada semana contra una cría con una piruleta. Me quita el sueño. He tenido que abrir libros que no tocaba desde joven, y mi mujer dice que he vuelto a silbar. Cambia a ese pequeño monstruo, por supuesto, y dime a qué hora empieza el grupo del fin de semana, para cambiar mis turnos.
  question: ¿Quiere el socio más veterano dejar de jugar contra la niña?
  reply: No. Sus quejas son cariñosas, y cambiaría sus turnos para seguirla al grupo del fin de semana.
  source_hash: 6f0ec519d29d
  text_hash: 4132fe0c3d60
