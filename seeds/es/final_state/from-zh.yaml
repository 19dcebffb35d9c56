- id: make-up-day-borrows-a-timetable
  origin: model-translated
  content: |-
    Tutora: Familias, para recuperar el puente habrá un día de clase este fin de semana. Traigan los libros del horario del lunes y confirmen que lo han leído
    Tutora: ¡Corrijo! Jefatura de estudios acaba de avisar de que será el horario del jueves
    Delegada: Otra corrección, es el horario del martes, lo vi puesto en la puerta del colegio
    Tutora: El papel de la puerta es del trimestre pasado, no nos ha dado tiempo a quitarlo 😓 Vale el aviso de jefatura de estudios
    Delegada: Vale, vale, ya no puedo borrarlo, hagan como que no dije nada 🙏
  question: A efectos de clases, ¿como qué día de la semana contará la jornada de recuperación?
  source_hash: b5076a3c1757
  text_hash: 76e44afb17d1
- id: intern-copies-a-fruit-tea
  origin: model-translated
  content: |-
    Recepcionista: Pedido conjunto de té de frutas, quien quiera que avise 🧋
    Diseñadora: Para mí, de fresa
    Contable: De melocotón, con poco hielo
    Becario: ¡Yo igual que el contable!
    Recepcionista: Dice la tienda que de melocotón solo les da para un vaso, así que va para el contable
    Becario: Pues igual que la diseñadora, y si ella cambia, yo cambio también
    Diseñadora: Perdón, me paso al de uva
    Contable: Yo también cambio, al de limón. El vaso de antes, para quien lo quiera
    Becario: Yo no mareo más, sigo con lo que acabo de decir
    Recepcionista: Listo, pedido hecho
  question: ¿Qué sabor de fruta se pidió para el becario?
  terms:
    grape: [uva]
    strawberry: [fresa, frutilla]
    peach: [melocotón, durazno]
    lemon: [limón]
  source_hash: 657ec1acef1d
  text_hash: f647b3f05a45
- id: waiting-list-finds-a-berth
  origin: model-translated
  content: |-
    [Resultado de la lista de espera]
    Fecha de viaje | Clase | Estado
    27 de enero | Asiento | Billete original
    22 de enero | De pie | Disponible
    24 de enero | Litera | Disponible
    25 de enero | Asiento | Disponible
    Sus preferencias: cambiar automáticamente siempre que haya un billete anterior, eligiendo el tren de fecha más temprana, pero no aceptar viajar de pie. El sistema ha emitido el billete según estas preferencias y ha cargado la diferencia en su cuenta de pago original.
  question: ¿En qué fecha viajará finalmente el pasajero?
  source_hash: 82a9ce8fdf38
  text_hash: e4ae021a7da8
- id: presale-deposit-counts-for-more
  origin: model-translated
  content: |-
    Cliente: La arrocera en preventa cuesta 459 yuanes en total y pagué 50 yuanes de señal. ¿Cuánto me queda exactamente?
    Agente: Le quedan 409 yuanes, cielo
    Agente: Perdón, se me pasó la promoción. Su señal cuenta como 80 yuanes al pagar el resto. Eso incluye la propia señal, que no se descuenta otra vez
    Cliente: También tengo un cupón de 30 yuanes, ¿se descuenta, verdad?
    Agente: Ese cupón es solo para productos en existencias, no sirve en preventa
  question: ¿Cuántos yuanes le quedan por pagar al cliente?
  source_hash: 97ab565c3027
  text_hash: 13d021f2b42c
- id: weekly-report-reminder-comes-sooner
  origin: model-translated
  content: |-
    En esta actualización
    - El recordatorio del informe semanal pasa a enviarse el viernes. Antes era el domingo, pero muchos usuarios se quejaron de que les metíamos prisa en su día libre, y les hemos hecho caso.
    - El resumen de asistencia se sigue generando el miércoles y no se ve afectado.
    - Corregido el aviso «No está en la zona de fichaje» que salía estando en el puesto.
    - Varias mejoras, que les han costado unos pelos más a los programadores.
  question: Tras la actualización, ¿qué día se envía el recordatorio del informe semanal?
  source_hash: ad39f0e69d47
  text_hash: 669e06d0f3d8
- id: driving-ban-rotates-by-a-day
  origin: model-translated
  content: |-
    [Aviso de tráfico] Estimado propietario: por la última cifra de su matrícula, su coche tiene actualmente restringida la circulación cada martes. A partir del mes que viene las cifras rotan y la restricción de cada grupo se retrasa un día, y quienes la tenían el viernes pasan al lunes. Un mensaje anterior decía por error «se adelanta un día», así que guíese por este. Los eléctricos no tienen restricción, pero el suyo figura como de gasolina; planifique sus desplazamientos.
  question: A partir del mes que viene, ¿qué día de la semana tendrá restringida la circulación este coche?
  source_hash: f8c443a1df62
  text_hash: bc77c7ef7b0e
