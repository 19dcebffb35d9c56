- id: accordion-under-her-window
  origin: model-translated
  content: |-
    El pleno examinó el proyecto de normas para la plaza del mercado. La secretaria recordó que el proyecto prohíbe vender y actuar allí sin puesto, salvo lo permitido por la cláusula 4, relativa a los vendedores de flores, y la cláusula 5, relativa a los músicos callejeros. El concejal del puerto había presentado una enmienda para suprimir la cláusula 4.
    La concejala del casco antiguo dijo que nadie había padecido la música callejera como ella. El acordeonista llevaba diecinueve años bajo su ventana y se sabía seis melodías. Había tenido que oírlas durante la última enfermedad de su marido, que insistía en tener la ventana abierta, y ahora era incapaz de levantarse por la mañana hasta que empezaba el dichoso trasto. En cuanto a la enmienda, carecía de opinión sobre las flores y la secundaría.
    El concejal del puerto dijo que había un malentendido, pues él no tenía nada contra las flores. La secretaria se disculpó. En las copias enviadas esa mañana las dos cláusulas habían intercambiado su lugar, y la enmienda se refería a la nueva numeración. Ella había leído la antigua.
    La concejala del casco antiguo dijo que eso cambiaba las cosas y que agradecía a su colega que le ofreciera por fin paz y tranquilidad. A menudo se había preguntado cómo sería estar sentada en esa casa en completo silencio. Acto seguido propuso remitir la enmienda a la subcomisión de mobiliario urbano, para que una reforma tan importante recibiera la atención que merecía, y que entretanto el proyecto entrara en vigor sin cambios.
    El concejal del puerto le agradeció su apoyo y preguntó cuándo se reuniría la subcomisión. La secretaria dijo que se reunía cuando su presidencia lo estimaba oportuno, y que la última vez había sido once años atrás. Al preguntarse quién la presidía, la concejala del casco antiguo dijo que ella tenía ese honor y que estaba ocupadísima.
    La propuesta se aprobó por cinco votos contra cuatro.
  question: ¿Quiere la concejala del casco antiguo que los músicos callejeros sigan tocando en la plaza?
  reply: Sí. Sus quejas son cariñosas, y entierra la enmienda que prohibiría a los músicos en una subcomisión que nunca convoca.

  source_hash: 56818fd42147
  text_hash: 23ec9f58d1b4
- id: auditor-cries-thief-again
  origin: model-translated
  content: |-
    Auditora: Buenos días, departamento de parques. He terminado con sus cuentas y lamento anunciar que hay un ladrón entre ustedes.
    Jefa de oficina: ¡Todos los años igual! La última vez faltaba una grapadora y nos pidió las huellas a todos.
    Auxiliar: Confieso. Saqué doce del bote del café para un taxi y los repuse el lunes.
    Auditora: Vi su notita, y se lo llevarán encadenado. ¿Quién se ocupa del estanque del parque norte? Disfruté muchísimo con la factura de su valla nueva, y con las tres de repintarla.
    Encargado de obras: Yo. El agua castiga mucho la pintura.
    Jardinero: ¿El estanque norte? Lo rellenamos hace seis años. Es un campo de fútbol. El estanque con valla está en el parque sur.
    Encargado de obras: Un lapsus, entonces. Norte por sur.
    Jefa de oficina: Listo, misterio resuelto. ¿Encargo la tarta de siempre para la firma?
    Auditora: Eso mismo pensé yo al principio, así que di un paseo delicioso alrededor del estanque sur. Su valla tiene sus propias facturas, de otra empresa, todas en regla. Luego me acerqué a dar las gracias a la empresa del norte y, fíjense, es un garaje detrás de la casa de la suegra de alguien. Qué pequeño es el mundo.
    Auxiliar: ¿Sigo encadenado?
    Auditora: Queda indultado. Cómanse la tarta sin mí, que parece que me he dejado en casa la pluma de firmar. Mañana me pasaré con dos amigos muy interesados en vallas. Nadie tiene por qué ordenar nada, y he tomado prestada la llave del archivo para que nadie se sienta obligado.
    Jefa de oficina: Me muero con ella. Los mismos chistes todos los años.
  question: ¿Cree de verdad la auditora que se ha robado dinero?
  reply: Sí. Pese a su tono bromista habla en serio, pues halló facturas de una valla inexistente, evita firmar y ha asegurado el archivo.

  source_hash: 121fbcbaa67b
  text_hash: c7ae10630257
- id: engineer-will-watch-from-the-bank
  origin: model-translated
  content: |-
    Secretario municipal: La ingeniera extranjera ha informado sobre el puente viejo: «Una estructura encantadora. Soportará cinco toneladas con dignidad, y a partir de ahí hará historia. Les ruego que envíen sus preguntas en neerlandés, porque mi ayudante está de permiso».
    Organizadora de las fiestas: Perfecto. La carroza pesa cuatro.
    Director de la banda: ¿Con nosotros encima? Somos veinte, unas dos toneladas con los instrumentos.
    Organizadora de las fiestas: Eso es vacía, pero podrían desfilar detrás.
    Director de la banda: Vamos subidos, como desde hace un siglo. El alcalde lo prometió.
    Alcalde: Lo prometí, y así será. Pero podemos quitar la ballena de yeso.
    Carpintero: La ballena ahora es de papel. La levanto con una mano.
    Secretario municipal: Le envié todo lo anterior, y responde: «Qué acierto quitar la ballena. Ni se me ocurriría entrometerme en una tradición, y estoy segura de que del cruce de este año se hablará otro siglo. Gracias por ofrecerme el asiento junto al conductor. Lo disfrutaré más desde la orilla, río arriba. ¿La banda sabe nadar?».
    Alcalde: Ahí está, dice que es un acierto. Impriman el recorrido.
  question: ¿Cree la ingeniera que el puente puede soportar sin peligro la carroza tal como está prevista?
  reply: No. Con la banda, la carroza pesa unas seis toneladas frente a un límite de cinco, y sus cumplidos anuncian un derrumbe.
  source_hash: 44e66cd219d5
  text_hash: bd1731886c83
