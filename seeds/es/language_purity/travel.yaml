- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    A los huéspedes apuntados al paseo de mañana por las dunas: irán en camello, ya que están herrando a los caballos que les prometimos. Debido al calor, saldremos a las 6:20 de la mañana y no a las 9:45. Traigan sombrero y llenen la cantimplora en el pozo.
  question: ¿Qué animales montarán los huéspedes y a qué hora saldrán?
  terms:
    camel: [camello, dromedario]
    horse: [caballo, yegua, poni]
  reply: Los huéspedes montarán en camello y saldrán a las 6:20 de la mañana.

  source_hash: fb3a1fcd7b72
  text_hash: 5d141225ed78
- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    Hola, soy su guía. Nuestro avión no puede despegar por la niebla, así que seguiremos en tren. Un momento, me dicen que va lleno y que nos han puesto a todos en un barco. Olviden la puerta B3 que figura en sus billetes y búsquenme en la puerta D8. Hace un minuto les escribí D18, pero se me fue el dedo. Ya se encargan de llevarles las maletas.
  question: ¿En qué medio seguirá viaje el grupo y en qué puerta debe reunirse?
  terms:
    ship: [barco, buque, ferri, ferry, transbordador, embarcación, navío, por mar]
    plane: [avión, aeronave]
    train: [tren, ferrocarril]
  reply: El grupo seguirá viaje en barco y debe reunirse en la puerta D8.

  source_hash: 8d5b5b017230
  text_hash: 3c09fb7a1ee8
- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    Su travesía iba a empezar el 12 de agosto, con la primera noche en tienda de campaña. Después mejoramos esa noche y la pasamos al monasterio. Ayer le dije que los monjes no tenían sitio y que dormiría en el molino, y que la salida se retrasaría cinco días. Mi compañera me señala que el lleno afecta a su última noche, no a la primera, así que no tenga en cuenta ese cambio de alojamiento. El retraso es real, pero el guía ya ha recuperado tres de esos días renunciando a una boda.
  question: ¿Dónde se pasará la primera noche de la travesía y en qué fecha empieza esta?
  terms:
    monastery: [monasterio, convento, abadía, templo]
    tent: [tienda de campaña, tienda, carpa]
    mill: [molino]
  reply: La travesía empieza el 14 de agosto y la primera noche se pasará en el monasterio.
  source_hash: 03cc4a206a81
  text_hash: 9a0a6e974a90
