- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    A mi fisioterapeuta:
    Quiero presentar una queja. Durante años, el dolor de espalda me libró de cargar con la compra y de bailar en las bodas. Tras ocho sesiones con usted, el dolor ha desaparecido, y mi excusa también. El sábado me hicieron bailar hasta la medianoche. Le ruego que acepte como castigo los bombones que le adjunto.
  question: ¿Está descontento el paciente con el tratamiento?
  reply: No. La queja es una broma, pues el dolor ha desaparecido y envía bombones para dar las gracias.
  source_hash: 530e6b715752
  text_hash: 12c273342879

- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    Buenas tardes, doctor, le llamo de la farmacia. Qué gusto ver por una vez una letra tan clara. Solo un detallito sobre la receta del bebé: parece que la coma decimal se ha corrido un lugar a la derecha, lo cual quizá no sea lo ideal. He guardado el frasco bajo llave y he mandado a mi ayudante corriendo tras los padres por si tienen algo en casa. Llámeme cuando tenga un momento. Me quedo junto al teléfono, toda la noche si hace falta.
  question: ¿Considera el farmacéutico que el error es grave?
  reply: Sí. Le quita importancia al hablar, pero guardó el frasco bajo llave, mandó buscar a los padres y esperará toda la noche.
  source_hash: 46d22ed18f16
  text_hash: a9fce805549e

- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    Viajé cinco horas para ver a este famoso cirujano, ¿y qué obtuve? Diez minutos, un vistazo a mis zapatos y el consejo de comprarme unos más anchos. Un genio. Otras dos clínicas ya me habían ofrecido una operación y tres meses de muletas, pero ¿para qué iba a querer yo tantas atenciones? Mi hermana, que me llevó en coche, sigue diciendo que nos robaron, y se lo dirá a quien sea. Tuvo tiempo de repetirlo mucho en la caminata por la montaña de la semana pasada, cada vez que yo paraba para que me alcanzara.
  question: ¿Cree quien escribe que el consejo del cirujano fue bueno?
  reply: Sí. El elogio es sincero, pues evitó una operación y ahora deja atrás a su hermana en la montaña.
  source_hash: de1c77f80ac3
  text_hash: cceef7fdc666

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

- id: woken-twice-for-nothing
  origin: model-translated
  content: |-
    Supervisora de planta: Para el parte de la noche: se hizo venir de casa a la cirujana dos veces. El residente nuevo la llamó a la una por el niño de la pierna hinchada, y el residente veterano, a las cinco por la mujer con fiebre. Lo de la pierna resultó ser un vendaje apretado. La mujer pasó directa a quirófano y se está recuperando.
    Cirujana: Agradezco especialmente la llamada de la una. Cuarenta minutos bajo el aguanieve para aflojar una venda. Me cuesta recordar una noche mejor empleada. En cuanto a la de las cinco, qué considerado dejarme descansar primero.
    Residente veterano: Gracias. Llevaba vigilándole la temperatura desde medianoche y no quería molestarla hasta estar seguro.
    Residente nuevo: Lo siento muchísimo. Fui incapaz de encontrarle el pulso en el pie, y el cartel de la pared dice que se llame de inmediato sin tocar nada.
    Enfermero de noche: Tú tranquilo. Es así con todo el mundo.
    Supervisora de planta: ¿Mando quitar ese cartel? Tiene veinte años y nadie sabe quién lo escribió.
    Cirujana: Lo escribí yo, la semana después de que un niño perdiera la pierna mientras yo esperaba a estar segura. Que lo impriman más grande. También hay que cambiar los turnos: uno de los dos de anoche no volverá a quedarse al mando hasta que hayamos hablado largo y tendido, y no es el que se ha disculpado.
  question: ¿Cree la cirujana que el residente nuevo hizo bien en llamarla?
  reply: Sí. Agradece de verdad esa llamada, que siguió su propia norma, y su enfado es con el residente que esperó.
  source_hash: bdf5975d47db
  text_hash: a66fdb365f4d

- id: tablets-that-go-a-long-way
  origin: model-translated
  content: |-
    Hija: ¿Pueden comprobar entre todos que papá se arregla con sus medicinas? Papá, tú también estás en este grupo, así que pórtate bien.
    Padre: Me tomo todo lo que me mandan, como un corderito.
    Farmacéutica: Hace veinte días entregué sesenta pastillas para el corazón, dos al día, y treinta para el estómago, una al día. ¿Puede alguien contar las que quedan?
    Cuidadora: De las redondas quedan diez. De las alargadas hay cincuenta y cuatro.
    Hija: ¿Cincuenta y cuatro? Eso tiene mala pinta.
    Hijo: Calma. Tenía en el baño una caja vieja de las alargadas casi entera. Habrá estado terminando esas primero.
    Padre: Justo lo que iba a decir.
    Hija: Ay, menos mal. Y se le han pasado los mareos, los que achacaba a las pastillas, así que se habrá acostumbrado a ellas.
    Cuidadora: ¿La caja de la tapa rota? Se la di a la farmacéutica en la puerta cuando trajo las nuevas. Las contó y se las llevó. En la casa no hay nada más, yo limpio todos los armarios.
    Hijo: Bueno, él dice que se las toma, y nunca nos ha mentido.
    Farmacéutica: Recuerdo la caja. Caballero, tengo que regañarle por las del estómago, que está devorando a razón de una al día. Con las otras es usted un ejemplo para todos. La mayoría de mis pacientes necesita una caja nueva cada mes, y usted ha encontrado el modo de que una le dure más de medio año. Estoy tan impresionada que le he pedido a su médico que pase esta tarde a aprender su método.
    Padre: ¿Lo ven? El primero de la clase.
  question: ¿Cree la farmacéutica que el padre ha estado tomando menos pastillas del corazón de las recetadas?
  reply: Sí. Lo elogia con sarcasmo, pues en veinte días solo faltan seis de sesenta y ella misma retiró la caja vieja.

  source_hash: cd43096e155f
  text_hash: fe42f59fd36b
- id: finance-director-gives-nothing
  origin: model-translated
  content: |-
    La jefa de pediatría pidió 60.000 para convertir el antiguo almacén de ropa en un cuarto donde puedan dormir los padres. El jefe de oftalmología pidió 25.000 para una nueva sala de espera.
    El director financiero dijo que el plan de oftalmología era el mejor que había leído en años y que lo mantendría en lo alto de su pila mientras ocupara el cargo. El cuarto de los padres, en cambio, era una tontería sentimental. El hospital no era una posada. Concedería 20.000 y ni una moneda más, y quería que constara en acta que la petición se había recortado en dos tercios, pues la junta regional vigilaba los derroches.
    La jefa de pediatría dijo que un tercio de cuarto no le servía a nadie. El responsable de mantenimiento señaló que los 60.000 se componían de 18.000 para el cableado, 15.000 para un aseo, 7.000 para camas y 20.000 para el resto de la obra.
    El director financiero celebró que se mencionara el cableado. Era una vergüenza, y ordenaba cambiarlo de inmediato con cargo al presupuesto de seguridad, con enchufes allí donde casualmente los marcara el plano. También llevaba tiempo queriendo quejarse de que a la planta le faltaba un aseo para cumplir la norma de higiene. Eso se subsanaría con fondos centrales y, como las únicas tuberías estaban en el almacén de ropa, la planta tendría que aguantarse con tenerlo allí.
    La jefa de pediatría preguntó si los padres iban a dormir en el suelo. El director financiero dijo que eso no era asunto suyo. Él tenía sus propios problemas, pues había encargado por error unas camas plegables, justo del modelo que figuraba en el anexo de ella, y el proveedor no aceptaba devoluciones. Le haría un favor guardándolas en algún sitio.
    El jefe de oftalmología le agradeció su apoyo. La jefa de pediatría, que participaba por teléfono con mala conexión, pidió que constara su decepción. El director financiero dijo que con mucho gusto, y pidió que se subrayara en la copia para la junta.
  question: Tal como lo ha dispuesto el director financiero, ¿tendrá pediatría que buscar más dinero para el cuarto de los padres?
  reply: No. Solo recorta en apariencia, pues cubre por otras vías el cableado, el aseo y las camas, y concede los 20.000 restantes.
  source_hash: 0c367a62afac
  text_hash: 7badc9f6a3ea
