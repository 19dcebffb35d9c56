- id: night-coach-free-shower
  origin: model-translated
  content: |-
    Un diez para el autobús nocturno. Solo pagué por un asiento, pero el techo me regaló una ducha fría y la radio del conductor se encargó de que no perdiera ni un minuto durmiendo. Mi maleta hasta tuvo sus propias vacaciones en otra ciudad. Cuánta generosidad.
  question: ¿Disfrutó el pasajero del viaje?
  reply: No. Los elogios son sarcásticos, pues el techo goteaba, la radio le impidió dormir y su maleta se extravió.
  source_hash: 7ce3e4d0765a
  text_hash: b5e40d6aef2d
