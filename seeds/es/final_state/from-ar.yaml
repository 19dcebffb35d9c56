- id: savings-circle-closes-a-gap
  origin: model-translated
  content: |-
    Turnos de cobro de la tanda de ahorro 💰
    Miembro | Fecha de cobro
    Maestra | 5 de febrero
    Conductor del autobús escolar (el vecino nuevo) | 5 de marzo
    Enfermera | 5 de abril
    Farmacéutico | 5 de mayo
    Gente, el conductor se retiró antes de empezar, así que cada uno de los que van detrás toma la fecha del anterior en la tabla. El farmacéutico pidió pasar delante de la enfermera porque le vence una cuota, pero ella se negó, y los turnos no se cambian salvo de común acuerdo.
  question: ¿En qué fecha cobrará el dinero la enfermera?
  source_hash: c434a22e5b37
  text_hash: b1bb5e316128
- id: mall-branch-keeps-ramadan-evenings
  origin: model-translated
  content: |-
    Estimados clientes, feliz mes 🌙 Anunciamos que la sucursal del centro comercial abriría las noches de ramadán a las 20:45, y a petición de quienes acuden al rezo hemos retrasado su apertura a las 21:30. Las demás sucursales trabajan solo de día y cierran a las 14:15. El mensaje que recibieron hoy sobre la apertura a las 22:00 se refiere a la oficina de remesas contigua, no a la propia sucursal.
  question: ¿A qué hora abre por la noche la sucursal del centro comercial en ramadán?
  source_hash: ccc1aab6dfd2
  text_hash: 5319c36991db
- id: salaries-land-before-the-feast
  origin: model-translated
  content: |-
    Circular de Recursos Humanos
    Ante la cercanía de la fiesta, los sueldos de este mes se pagarán el 12 de junio en lugar de la fecha habitual, el 27 de junio. Los jefes de departamento deben enviar las hojas de horas extra antes del 8 de junio, y las que lleguen tarde pasarán al mes siguiente. Les recordamos que el camino hasta el próximo sueldo es largo, así que cuiden el bolsillo. Felices fiestas a todos.
  question: ¿En qué fecha se pagarán los sueldos de este mes?
  source_hash: 3185d24fed03
  text_hash: 1c1b83d7ac93
- id: olive-press-sorts-by-weight
  origin: model-translated
  content: |-
    Almazara: Señor, lo apuntamos para el domingo contando con 600 kilos de aceituna. Para que lo sepa, a quien coseche menos de 500 kilos lo pasamos automáticamente al miércoles con los lotes pequeños
    Agricultor: Ya terminamos de recoger, y el año viene flojo, solo 430. Mi hermano tiene 150, ¿los junto con los míos? Él tiene turno con ustedes el sábado
    Almazara: Por nosotros encantados, siempre que él acepte
    Agricultor: Le pregunté y no quiere mezclar su aceite con el de nadie 😅
    Almazara: Entonces contamos solo su peso
  question: ¿Qué día se molerán las aceitunas del agricultor?
  source_hash: d004d224e158
  text_hash: 47c6b42dba0e
- id: youngest-daughter-cooks-what-she-promised
  origin: model-translated
  content: |-
    Madre: Rompemos el ayuno en mi casa, que cada una escriba su plato
    Hija menor: Yo llevo el pescado, tengo una receta nueva que os va a encantar 🙋‍♀️
    Nuera: Y yo el arroz
    Hija menor: Se me ha roto el horno, chicas, haré sopa en su lugar
    Madre: Mejor haz pollo al fuego, que tras el ayuno se necesita algo que llene
    Hija menor: A la orden
    Hija menor: Vino el técnico y arregló el horno 🎉 Vuelvo a lo primero que escribí
    Madre: Con la bendición de Dios
  question: ¿Qué plato llevará la hija menor?
  terms:
    fish: [pescado, pez]
    chicken: [pollo]
    rice: [arroz]
    soup: [sopa, caldo]
  source_hash: 3271d9f2324c
  text_hash: c3b20d3eaf1f
- id: dawn-alarm-needs-a-louder-sound
  origin: model-translated
  content: |-
    Novedades del despertador para la comida antes del alba
    - El tono predeterminado era el sonido de pájaros, luego pusimos el de la lluvia y nos escribieron que con él dormían aún más profundo 😴
    - Probamos una campana en la versión beta, pero asustaba a los niños y la retiramos.
    - Desde esta versión se despertarán con el sonido de un tambor, como en los barrios de antes.
    - Los tonos anteriores están disponibles en «Ajustes» para quien los quiera.
  question: ¿Cuál es ahora el sonido predeterminado del despertador?
  terms:
    drum: [tambor, tamborileo, sonido de un tambor]
    birds: [pájaros, pájaro, aves]
    rain: [lluvia]
    bell: [campana, timbre, campanilla]
  source_hash: 2438fe37af0b
  text_hash: 0879c0363462
- id: warranty-date-read-backwards
  origin: model-translated
  content: |-
    Incidencia: ¿Cuándo vence la garantía del aire acondicionado?
    Agente: Bienvenido, vence el 4 de julio, un año después de la compra.
    Agente de guardia: Corrijo, a mí me aparece el 7 de abril.
    Supervisor: Disculpe el lío. Mi compañera leyó el día en lugar del mes y mi compañero contó desde la fecha de la factura, cuando en realidad el año empieza con la instalación. Su aparato se instaló el pasado 19 de julio, y la visita del técnico del 2 de agosto fue solo de limpieza y no cambia nada.
  question: ¿En qué fecha vence la garantía del aire acondicionado?
  source_hash: 06b11f97ec48
  text_hash: dbc30b105ae0
