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
