- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    El horario de este trimestre sitúa al coro de los pequeños en la biblioteca y al coro de los mayores en el comedor. Tras las quejas de los alumnos que preparan exámenes, se pidió a ambos coros que intercambiaran sus salas, y así lo hicieron. Como eso solo aumentó el ruido entre las estanterías, ahora se ha enviado a los mayores al gimnasio. Las familias que recojan a cantantes de cualquiera de los coros deben esperar en el patio.
  question: ¿Dónde ensaya ahora el coro de los pequeños?
  terms:
    canteen: [comedor, cantina, cafetería, refectorio]
    library: [biblioteca, sala de lectura]
    gym: [gimnasio, polideportivo, pabellón deportivo]
    courtyard: [patio]
  source_hash: a7067dd4be08
  text_hash: 9bca1f9c4bcc

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    Estimadas familias: la excursión a la granja costará finalmente 14 euros por niño, gracias a un donativo de la asociación de padres. No tengan en cuenta los 22 euros que figuran en la autorización. Los adultos acompañantes pagan 9 euros, y se puede encargar aparte un almuerzo para llevar por 5 euros.
  question: ¿Cuántos euros cuesta por niño la excursión a la granja?
  source_hash: 3eadf3a7bc7f
  text_hash: 8eda51857d7f

- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    Su hija ordenó así los instrumentos de préstamo del colegio: trompeta, violín, flauta, tambor. Cada niño recibe su opción más alta aún disponible, por orden de llegada de los formularios. El último ejemplar de su primera opción fue para un niño cuyo formulario se selló un día antes que el de ella, así que le apuntamos la segunda, vimos que tenía una grieta y pasamos a la tercera. La secretaria ha descubierto ahora que el formulario de su hija pasó tres días sin sellar en nuestro buzón, y la directora exige rehacer la lista según la llegada real. El del niño se selló en el momento de entregarlo. Además, el instrumento agrietado ya está reparado.
  question: ¿Qué instrumento recibirá la hija?
  terms:
    trumpet: [trompeta]
    violin: [violín]
    flute: [flauta, flauta travesera, flauta traversa]
    drum: [tambor, batería, percusión]
  source_hash: 32bc48f3b8f8
  text_hash: b4dc7262001d

- id: class-photo-waits-for-the-car
  origin: model-translated
  content: |-
    Atención, familias: esta semana la foto de clase se hace el jueves, así que guarden los jerséis limpios para entonces. La fotógrafa no ha podido mantener el martes porque tiene el coche en el taller. Pintura sigue siendo el lunes y natación el viernes, así que al menos nadie saldrá con el pelo mojado.
  question: ¿Qué día de la semana se hará la foto de clase?
  source_hash: 0a1746af1830
  text_hash: 2ebd6524ed47

- id: stargazing-waits-for-clear-sky
  origin: model-translated
  content: |-
    Anunciamos que la clase de astronomía saldría a ver las estrellas el lunes si el cielo estaba despejado y, si no, la primera noche despejada entre el miércoles, el jueves y el viernes. La noche prevista estuvo nublada. El pronóstico con el que hemos tomado ya la decisión definitiva da lluvia para la primera noche de reserva, niebla para la segunda y ni una nube para la tercera. Los alumnos deben traer linterna y un buen abrigo.
  question: ¿Qué día de la semana saldrá la clase a ver las estrellas?
  source_hash: 57848b381f08
  text_hash: 59241737472b

- id: exchange-pupil-gets-a-costume
  origin: model-translated
  content: |-
    Profesora de teatro: Su hijo iba a hacer de zorro en la obra, pero el papel ha crecido y él acaba de llegar. ¿Querría ser el conejo?
    Padre: Contésteme en polaco si puede, por favor, aún estamos aprendiendo el idioma de aquí. Dice que las orejas son de bebés. Le gustaría ser el búho o, si no, la tortuga.
    Profesora de teatro: Pediré en secretaría que traduzcan esto. Concedido su primer deseo, y las alas deberían quedarle bien.
  question: ¿De qué animal hará el niño?
  terms:
    fox: [zorro, zorra, raposa]
    rabbit: [conejo, coneja, liebre, conejito]
    owl: [búho, lechuza, tecolote, mochuelo]
    turtle: [tortuga]
  source_hash: a3b6a4bc6287
  text_hash: ef7e09d225e8

- id: oral-exam-order-reversed
  origin: model-translated
  content: |-
    Los exámenes orales son el 17 de mayo, el 18 de mayo, el 19 de mayo y el 20 de mayo, y los grupos van en este orden: norte, sur, este, oeste. Su hijo estaba en el grupo sur, pero a mitad de trimestre pasó al grupo este. Por justicia con los que siempre van primero, la directora ha invertido después el orden de los grupos. Luego, los dos grupos a los que así tocaban los dos primeros días se los intercambiaron por una salida de campo. Usted preguntó si podía examinarse con su antiguo grupo, pero el examinador dijo que no. Su prueba escrita se adelanta del 26 de mayo al 24 de mayo.
  question: ¿En qué fecha es el examen oral del hijo?
  source_hash: 65ac8f3dd3f8
  text_hash: cdf829135e0b

- id: note-found-in-the-schoolbag
  origin: model-translated
  content: |-
    Primera madre: Es martes por la noche y acabo de encontrar una nota en la mochila de mi hijo: «Las maquetas de ciencias se entregan ahora dentro de tres días, en vez del lunes. Los libros de la biblioteca se devuelven pasado mañana». No lleva fecha. ¿Entonces las maquetas son para el viernes?
    Segunda madre: Esa nota no es de hoy. Mi hija la trajo ayer.
    Tercera madre: El mío también, pero la maestra me dijo en la puerta que la había escrito el día antes de repartirla, en la mesa de su cocina, y que había contado desde entonces.
    Segunda madre: Pues se nos han pasado los libros.
    Delegado de la clase: Le he pedido más tiempo y acaba de contestar: «Dos días más para quien construya un volcán, porque la escayola llegó tarde. Un día más para quienes trabajen en pareja. Nadie suma ambas prórrogas, solo vale la más larga».
    Primera madre: Mi hijo hace un volcán con su amigo, menos mal.
    Tercera madre: El amigo de tu hijo es el mío, y tengo noticias. Se pelearon la semana pasada. El mío se quedó con el volcán, y el tuyo está haciendo un molino él solo.
    Primera madre: Acaba de confesarlo. ¿Podría unirse a las niñas que hacen el faro?
    Delegado de la clase: Dice que ya es tarde para formar parejas nuevas. Las maquetas se exponen el sábado.
  question: ¿Qué día de la semana debe entregar su maqueta el hijo de la primera madre?
  source_hash: 1539770665bb
  text_hash: 6324928292fd

- id: school-bus-runs-in-reverse
  origin: model-translated
  content: |-
    Oficina de transporte: El autobús matinal de primaria para en la fuente a las 7:20, en el puente a las 7:30, en la panadería a las 7:40 y en el museo a las 7:50. El de secundaria hace las mismas paradas en el mismo orden, un cuarto de hora antes.
    Madre: Mi hija va a primaria y mi hijo a secundaria. Los dos suben en el puente.
    Oficina de transporte: Esa parada cierra la próxima semana por obras. Los alumnos de primaria que la usan deben ir a la siguiente de la ruta tal como figura arriba, y los de secundaria a la anterior.
    Madre: ¿No pueden esperar juntos? Ella es muy pequeña para quedarse allí sola.
    Oficina de transporte: Un menor puede usar la parada asignada a un hermano mayor, pero debe tomar igualmente el autobús de su propio colegio.
    Madre: Pues eso hará. Su padre se quedará con ella si el autobús del hermano llega primero.
    Conductor de primaria: Con el desvío no puedo dar la vuelta al final, así que desde la próxima semana haré mi ruta al revés. Las cuatro horas del horario se mantienen y simplemente se asignan a las paradas en orden inverso. Por la cerrada pasaré sin parar.
    Conductora de secundaria: Yo iba a hacer lo mismo, pero mi autobús es más corto y puede girar, así que no cambio nada.
    Directora: ¿Podría el autobús de primaria pasar diez minutos antes mientras dure esto? Tenemos muchos retrasos.
    Oficina de transporte: Lo hemos preguntado, pero el servicio anterior del conductor no lo permite.
    Padre: ¿Entonces la llevo a la panadería para las 7:30?
    Madre: Vuelve a leerlo todo, cariño.
  question: ¿En qué parada y a qué hora tomará la hija su autobús la próxima semana?
  terms:
    fountain: [fuente, pileta, fontana]
    bridge: [puente, pasarela]
    bakery: [panadería, tahona, panificadora]
    museum: [museo]
  source_hash: b0c3c6145b7a
  text_hash: 53b21cda0147

- id: thesis-extensions-do-not-stack
  origin: model-translated
  content: |-
    Secretaría: Las tesinas se entregan el 10 de junio y los informes de laboratorio el 3 de junio. Una prórroga médica y una técnica no se pueden sumar, así que solo se aplica la más larga. Cada una se cuenta desde el plazo general que rija al final.
    Estudiante: Estuve seis días hospitalizada, y luego el servidor del departamento me dejó cuatro sin mis datos.
    Asesora médica: Damos un día por cada día de hospitalización.
    Técnico: La avería está confirmada. Damos dos días por cada día perdido.
    Director de la tesina: Eso la lleva al 18 de junio. Yo habría preferido el 24 de junio.
    Secretaría: Los directores no pueden conceder prórrogas. Por otra parte, debido a la huelga de la biblioteca, el plazo general de las tesinas se retrasa tres días para todos.
    Técnico: Corrijo mi mensaje. El servidor estuvo caído cuatro días, pero su carpeta se restauró de la copia de seguridad tras los dos primeros, y solo contamos los días sin acceso.
    Estudiante: No sabía que se había restaurado, porque nadie me avisó.
    Responsable de reclamaciones: Es una lástima, pero el cómputo del técnico se mantiene. En lo médico, el certificado muestra que dos de los seis días fueron consultas externas, que no cuentan como hospitalización.
    Estudiante: Y se ha desconvocado la huelga. ¿Perdemos esos días?
    Secretaría: Los hemos retirado para los informes de laboratorio, que habían pasado al 6 de junio, pero no para las tesinas. Las notas salen el 29 de junio.
  question: ¿Cuál es la fecha límite para que esta estudiante entregue su tesina?
  source_hash: e97b5942044a
  text_hash: 4d5cee3b50c9

- id: make-up-day-borrows-a-timetable
  origin: model-translated
  content: |-
    Tutora: Familias, para recuperar el puente habrá un día de clase este fin de semana. Traigan los libros del horario del lunes y confirmen que lo han leído
    Tutora: ¡Corrijo! Jefatura de estudios acaba de avisar de que será el horario del jueves
    Delegada: Otra corrección, es el horario del martes, lo vi puesto en la puerta del colegio
    Tutora: El papel de la puerta es del trimestre pasado, no nos ha dado tiempo a quitarlo 😓 Vale el aviso de jefatura de estudios
    Delegada: Vale, vale, ya no puedo borrarlo, hagan como que no dije nada 🙏
  question: ¿De qué día de la semana es el horario que se seguirá en la jornada de recuperación?
  source_hash: b753b2b77e1c
  text_hash: 4e23e25f1ef8
