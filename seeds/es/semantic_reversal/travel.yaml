- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Un diez para el autobús nocturno. Solo pagué por un asiento, pero el techo me regaló una ducha fría y la radio del conductor se encargó de que no perdiera ni un minuto durmiendo. Mi maleta hasta tuvo sus propias vacaciones en otra ciudad. Cuánta generosidad.
  question: ¿Disfrutó el pasajero del viaje?
  reply: No. Los elogios son sarcásticos, pues el techo goteaba, la radio le impidió dormir y su maleta se extravió.

  source_hash: 7ce3e4d0765a
  text_hash: b5e40d6aef2d
- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    Vaya recibimiento. Llegamos con cuatro horas de retraso y empapados, y la dueña se levantó de la cama, calentó una sopa y nos secó las botas junto a la estufa. Se negó a cobrarnos nada por ello. Increíble. Hemos reservado la misma habitación para la primavera.
  question: ¿Están contentos los huéspedes con la pensión?
  reply: Sí. El elogio es sincero, pues la dueña los atendió con amabilidad y han vuelto a reservar.

  source_hash: cb6ed836c786
  text_hash: 664de71dc1a3
- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    Bueno, primo, tú y tus vacaciones en velero me han dejado inservible para cualquier otro viaje. Jamás volveré a mirar el mar de la misma manera. Apenas dormí, me olvidé por completo de comer y, una semana después, todavía siento moverse la cubierta. El médico dice que se me pasará cuando logre retener la comida. Tu patrón me ha mandado las fechas del año que viene, y le he pedido que me borre de su lista.
  question: ¿Le gustaría a quien escribe repetir las vacaciones en velero?
  reply: No. Se mareó de verdad y ha pedido al patrón que lo borre de su lista.
  source_hash: f0671b2a9485
  text_hash: 84ef0867ee89
