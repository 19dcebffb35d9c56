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
