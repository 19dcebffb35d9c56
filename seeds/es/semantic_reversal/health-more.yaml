- id: dentist-would-love-to
  origin: model-translated
  content: |-
    Hola, llamamos de la clínica dental por su solicitud de inscripción. Nada nos gustaría más que atenderle, y nos emociona que su vecina hablara tan bien de nosotros. Nuestra lista está completa desde la primavera, y todo indica que seguirá así durante años. Dicen que la clínica de al lado de la estación es muy buena. Les deseamos lo mejor a usted y a sus dientes.
  question: ¿Acepta la clínica al nuevo paciente?
  reply: No. Pese a las palabras amables, tiene la lista completa y le indica otra clínica.

  source_hash: 1c38b5a6bba2
  text_hash: b27d25c83e70
- id: bracelet-gets-the-credit
  origin: model-translated
  content: |-
    ¡Qué gran noticia lo de su infección, y todo gracias a la pulsera de cobre! Seis semanas la llevó sin el menor cambio, mientras ella iba reuniendo fuerzas en silencio. Y entonces actuó, justo al día siguiente de empezar usted los antibióticos que le receté. Escribiré de inmediato a las revistas médicas. Mientras tanto, deme el gusto y termine las pastillas.
  question: ¿Cree el médico que la pulsera curó la infección?
  reply: No. Habla con sarcasmo y señala que la mejoría llegó solo tras empezar los antibióticos.

  source_hash: d4505aa9b5a6
  text_hash: e2b28813ba7f
- id: night-nurse-says-the-word
  origin: model-translated
  content: |-
    Enfermera de noche: Rápido, ahora que duerme. El señor de la cama del fondo me lee los mensajes por encima del hombro y se asusta con facilidad. Así que, si alguna vez escribo que está estupendamente, ven enseguida. Cuando me queje de él, todo va bien.
    Médico: Entendido. ¿Cómo está la sala?
    Enfermera de noche: El del fondo está insoportable, quiere más almohadas.
    Médico: ¿Y ahora, una hora después? Iba a acostarme.
    Enfermera de noche: La señora de la puerta va fatal con su crucigrama. Nuestro amigo de las almohadas ha dejado de pedir cosas, y me alegra decir que está estupendamente. ¡Que duermas bien!
  question: ¿Quiere la enfermera que el médico vaya ahora?
  reply: Sí. El alegre parte sobre el señor del fondo es la señal acordada para que acuda enseguida.

  source_hash: 7f8c71a7e827
  text_hash: 348df362bd57
- id: radiologist-calls-it-nothing
  origin: model-translated
  content: |-
    Esposa del paciente: Usted dijo que la sombra de su radiografía «probablemente no era nada», y luego se la enseñó a tres colegas y pidió quedarse una copia. Sé cómo hablan los médicos.
    Radiólogo: Es algo poco habitual, y yo no perdería el sueño por ello. Eso sí, quiero que vuelva esta semana, y le he pedido al catedrático que esté presente. Que traiga la misma camisa. En treinta años jamás vi un bolsillo lleno de plomos de pesca imitar tan bien una enfermedad, y ahora que he visto limpia su segunda radiografía, les toca a los estudiantes dejarse engañar.
  question: ¿Le preocupa al radiólogo la salud del paciente?
  reply: No. La tranquiliza en serio, pues la sombra se debía a unos plomos de pesca y la nueva visita es para enseñar.
  source_hash: ccbcf58be246
  text_hash: 4cb6d388979e
