- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    El pleno debatió si la biblioteca debía abrir también por la noche. El teniente de alcalde dijo: «¿De qué sirve una biblioteca que cierra antes de que nadie vuelva del trabajo? ¿Acaso tienen que hacer los niños los deberes debajo de una farola? ¿Hay alguna manera más barata de hacerle un bien a este pueblo?».
  question: ¿Apoya el teniente de alcalde la apertura nocturna?
  reply: Sí. Sus preguntas son retóricas y todas defienden que la biblioteca cierre más tarde.
  source_hash: c20535298c1a
  text_hash: f1a8a63eec93

- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    Debo felicitar a la funcionaria que me devolvió tres veces la solicitud de pensión. Qué ojo para el detalle. La primera vez vio que faltaba una firma, y la segunda, una fecha equivocada. La tercera advirtió que yo había omitido once años en la conservera, que ni sabía que contaban. Como resultado, mi pensión es casi un tercio más alta. Espero de veras que sus superiores se enteren de a qué dedica exactamente su tiempo.
  question: ¿Le está agradecido quien escribe a la funcionaria?
  reply: Sí. La felicitación es sincera, porque sus revisiones le subieron la pensión casi un tercio.
  source_hash: e29a031e9e63
  text_hash: e3ffadcc59e2

- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    Preguntada por su postura sobre la pasarela, la tesorera dijo: «¿Quién podría estar en contra de un puente? ¿Quién negaría a nuestros hijos un camino seguro a la escuela? Eso nos pregunta una y otra vez el presidente, y es muy conmovedor. ¿Puedo añadir algunas preguntas mías? ¿Qué niño vive en la otra orilla? ¿Acaso no se trasladó la escuela a este lado el año pasado? ¿Y no es una feliz casualidad que el único edificio de allí sea el restaurante del presidente?».
  question: ¿Cree la tesorera que los escolares necesitan la pasarela?
  reply: No. Solo cita el alegato del presidente, y sus propias preguntas insinúan que el puente únicamente serviría al restaurante de este.
  source_hash: 83129ac3736a
  text_hash: 65afcda23e9a

- id: licence-in-eleven-minutes
  origin: model-translated
  content: |-
    Ah, los placeres de la oficina de licencias. Me tomé el día entero libre y llevé una novela gruesa, y no pasé de la página dos. Once minutos entre entrar y salir, con un funcionario que sonreía y me rellenó medio formulario. Sencillamente maravilloso. Pasé el resto del día en la playa.
  question: ¿Se queja el visitante del servicio?
  reply: No. El elogio es sincero, pues el trámite duró once minutos y el funcionario le ayudó.
  source_hash: 2a322e852ede
  text_hash: 466b508cef34

- id: twin-town-statue-gift
  origin: model-translated
  content: |-
    Secretario: Carta de nuestra ciudad hermana: «Quisiéramos regalarles un ciervo de bronce de cinco metros de alto para su plaza mayor. Les rogamos que respondan en polaco para que nuestro concejo pueda leerlo».
    Alcaldesa: Qué magnífico. Dígales que estamos abrumados y que sería egoísta privar a sus propios vecinos de semejante obra maestra. Jamás nos lo perdonaríamos. Diga que iremos a verla a menudo y que una pequeña fotografía ocuparía un lugar de honor en mi despacho.
  question: ¿Acepta la alcaldesa la estatua?
  reply: No. Sus halagos son una forma de dejar la estatua en la otra ciudad y quedarse solo con una fotografía.
  source_hash: 483a0ae0090b
  text_hash: 4633475f2479

- id: fire-chief-bored-by-the-rule
  origin: model-translated
  content: |-
    El pleno revisó la norma sobre detectores de humo, que caduca en junio si no se renueva. El jefe de bomberos dijo que había sido un desastre para su servicio. Sus dotaciones se encontraban ahora con familias en la acera y una sartén chamuscada, sin nadie a quien bajar por la escalera. Llevaba tres años sin una medalla, y la funeraria ya no le mandaba calendario. A los concejales que añorasen las emociones de antes les bastaba con cruzarse de brazos hasta junio, y él mismo los llevaría a verlas.
  question: ¿Quiere el jefe de bomberos que se renueve la norma?
  reply: Sí. Sus quejas demuestran en realidad que la norma salva vidas, y advierte de lo que traería dejarla caducar.
  source_hash: 8da51e3c8abc
  text_hash: 067b9bf7f1ec

- id: inspector-will-not-wink
  origin: model-translated
  content: |-
    Vendedor: Mi permiso vence el viernes y la renovación tarda una semana. ¿Podría vender el sábado de todos modos?
    Inspector del mercado: Vender sin permiso está prohibido. Le comento que el sábado estaré todo el día en una boda, muy lejos, y no veré absolutamente nada.
    Vendedor: Ni una palabra más. ¡Disfrute de la boda!
    Inspector del mercado: Se lo comento porque me sustituirá mi ayudante, y no quería que lo tomara por un impostor. Le he dado la lista de permisos vencidos, con el suyo incluido, y le he pedido que empiece por su lado. En recepción hay permisos de un día.
  question: ¿Insinúa el inspector que el vendedor puede vender sin permiso impunemente?
  reply: No. La prohibición va en serio, pues ha pedido a su ayudante que revise ese puesto y le indica un permiso de un día.
  source_hash: 10bb865c3ed3
  text_hash: 57be6bb01229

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
