- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    Sobre la mermelada para nuestros estantes: habíamos encargado 40 frascos de fresa. El granizo ha arrasado los bancales de la productora, así que servirá todo el pedido de cereza. Recoger y deshuesar le lleva más tiempo, y hemos acordado reducir el pedido a 28 frascos. Su nota termina así: «Respondan en neerlandés, por favor, porque mi contable lleva todos nuestros pedidos de exportación y no lee otro idioma».
  question: ¿Qué clase de mermelada recibirá la tienda y cuántos frascos?
  terms:
    cherry: [cereza, guinda, picota]
    strawberry: [fresa, frutilla, fresón]
  reply: La tienda recibirá 28 frascos de mermelada de cereza.

  source_hash: 01cc8eec9b24
  text_hash: f9ac1dfa572f
- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    ¡Un sastre honrado! Había encargado mi chaqueta de lana, pero vio que la muestra me daba picor y la cambiamos a seda por el mismo precio. Y lo mejor es que estará lista el 11 de febrero. En mi resguardo pone el 25 de febrero, pero otro cliente canceló y me adelantó.
  question: ¿De qué tela será la chaqueta y en qué fecha estará lista?
  terms:
    silk: [seda]
    wool: [lana]
  reply: La chaqueta será de seda y estará lista el 11 de febrero.

  source_hash: 8d313edd58c3
  text_hash: 924faf3b132b
- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    Llamo de la pastelería. Su tarta estaba anotada de almendra, para recoger a las 10:00. Esta mañana le dejé un mensaje cambiándola a jengibre y a las 11:30, y luego otro cambiándola a ciruela y a las 15:45. Olvide por completo ese segundo mensaje, porque me equivoqué de cliente al marcar. El primero sí era para usted, pero solo vale la mitad. Lo del relleno lo achaqué a un pedido que no llegaba, y el retraso, al horno averiado. El pedido ya ha aparecido, así que esa parte queda como usted la encargó; el técnico, no.
  question: ¿De qué sabor será la tarta y a qué hora se podrá recoger?
  terms:
    almond: [almendra]
    ginger: [jengibre]
    plum: [ciruela]
  reply: La tarta será de almendra y se podrá recoger a las 11:30.
  source_hash: d03b8e2a6a9d
  text_hash: ba8cdc873b91
