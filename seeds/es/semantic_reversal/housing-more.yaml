- id: concerts-from-the-third-floor
  origin: model-translated
  content: |-
    Al talentoso baterista del tercero: gracias por los conciertos gratuitos a las dos de la madrugada. El bebé es su mayor admirador y los acompaña todos a gritos. Siga así, por favor. He invitado al casero y a la policía a la próxima función.
  question: ¿Quiere quien escribe que el vecino siga tocando la batería?
  reply: No. Lo anima con sarcasmo, pues el ruido despierta al bebé y ha avisado al casero y a la policía.

  source_hash: ff092f94373e
  text_hash: e2af79118dca
- id: why-stop-at-a-doorman
  origin: model-translated
  content: |-
    Sobre la propuesta de contratar a un portero, la propietaria del bajo dijo: «¿Y por qué no? ¿Y por qué quedarnos ahí? ¿De verdad debe privarse de una fuente un edificio de seis viviendas? ¿Quién de nosotros no ha soñado con que lo saluden mientras sube un cubo hasta el agujero del tejado? ¿Y en qué otra cosa íbamos a gastar el fondo de reparaciones?». El presidente le agradeció su entusiasmo.
  question: ¿Respalda la propietaria del bajo la propuesta?
  reply: No. Sus preguntas ridiculizan la idea como un lujo cuando el fondo hace falta para el tejado.

  source_hash: 44fb54d85a88
  text_hash: 7e37d4e22610
- id: buyer-asks-real-questions
  origin: model-translated
  content: |-
    ¿Quién pinta un sótano la semana antes de vender? ¿De verdad un tejado tiene que verse así? ¿Y qué clase de persona cría abejas en un balcón? Lo pregunto porque quisiera el teléfono del pintor, que ha hecho un trabajo precioso; porque nunca había visto tejas verdes y quiero encargar repuestos; y porque espero que el vendedor me deje las colmenas y me dé una clase. Esta mañana les envié el anticipo.
  question: ¿Desconfía el comprador del vendedor?
  reply: No. Son preguntas sinceras de un comprador encantado que ya ha pagado el anticipo.

  source_hash: ab79609dd559
  text_hash: 206ce4cef22d
- id: dog-welcome-under-five-kilos
  origin: model-translated
  content: |-
    Gracias por la foto de su perro erguido con las patas sobre los hombros de usted. ¡Qué buen mozo! Me complace decirle que he cambiado de opinión sobre las mascotas, y ha sido gracias a su carta. Desde el mes que viene, todo inquilino podrá tener cualquier animal que pueda cruzar el portal dentro de un bolso de mano. Lo he puesto por escrito para que nunca tenga que volver a preguntar. Dele una caricia de mi parte, y dígale a su hermano que espero que los dos sigan siendo felices en la granja.
  question: ¿Permite el casero que el inquilino lleve al perro a vivir al apartamento?
  reply: No. La nueva norma solo admite animales diminutos, y el casero espera que ese perro enorme siga en la granja.
  source_hash: 18069a8feb51
  text_hash: 715eef94227f
