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
