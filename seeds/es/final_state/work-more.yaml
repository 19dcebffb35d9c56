- id: first-aid-course-needs-floor-space
  origin: model-translated
  content: |-
    Se ha apuntado tanta gente a primeros auxilios que no cabemos en la sala B6, y además la formadora está afónica y no puede el miércoles. El curso se dará finalmente el viernes en la sala F8. Vengan con ropa con la que no les importe arrodillarse.
  question: ¿Qué día de la semana y en qué sala es el curso de primeros auxilios?

  source_hash: 014d79d400f4
  text_hash: ca1acc245d6d
- id: chairs-and-tables-on-separate-vans
  origin: model-translated
  content: |-
    Hola, le llamo del alquiler de mobiliario, por la convención del personal. Teníamos previsto llevarles 70 sillas y 16 mesas el miércoles. Su compañera llamó para subir a 85 sillas, y no cabe todo en una furgoneta, así que los asientos irán después, el jueves. También pidió 20 mesas, sin problema, y esas se adelantan al martes. Lo recogemos todo el sábado.
  question: ¿Cuántas sillas se entregarán y qué día de la semana?

  source_hash: e17a710301f1
  text_hash: f813528477f1
- id: start-date-waits-for-notice
  origin: model-translated
  content: |-
    Nos alegra mucho que haya aceptado el puesto. Nuestra oferta fijaba su incorporación el 1 de febrero, pero entendemos que su empresa actual lo retiene hasta el 7 de febrero inclusive. Nos pidió tres días completos entre su último día allí y el primero aquí, para mudarse, y aceptamos con gusto. La comida de bienvenida al nuevo personal sigue siendo el 18 de febrero.
  question: ¿En qué fecha empezará a trabajar el nuevo empleado?

  source_hash: b6da1421764d
  text_hash: 23554adecf49
- id: laptop-never-left-its-locker
  origin: model-translated
  content: |-
    Tu portátil se dejó en la taquilla K14, y el monitor de repuesto en la K41. Ayer te escribí que había pasado el portátil a la M3, pero confundí los dos aparatos. Esta mañana te escribí que luego el técnico había intercambiado el contenido de la M3 y el de la taquilla del portátil. Me dice que sí lo hizo, pero que lo deshizo al ver que con el monitor no cerraba la puerta. Después ha llevado a la P7 lo que había en la M3. La etiqueta de tu llave pone K9, que es solo el número de la llave.
  question: ¿En qué taquilla está ahora el portátil?

  source_hash: 6018a487c3ea
  text_hash: ebf0a8123378
- id: catalogue-counted-back-from-the-fair
  origin: model-translated
  content: |-
    La feria abre el 24 de septiembre, no el 22 de septiembre como dice el folleto. Los catálogos deben estar en el pabellón dos días antes de la apertura. El transporte tarda tres días, y la imprenta necesita cinco desde que recibe los archivos hasta el envío, todos naturales. Por eso te había pedido los archivos para el 14 de septiembre. Sin embargo, la directora ha elegido ahora una encuadernación cosida, que añade cuatro días de imprenta, y ha aprobado un mensajero que hace el trayecto en un día. Rechazó el servicio urgente de la imprenta, que habría ahorrado otros tres. Envía los archivos el último día posible.
  question: ¿En qué fecha deben enviarse los archivos a la imprenta, suponiendo que llegan al instante?
  source_hash: 173be3426f67
  text_hash: e7df404f877b
