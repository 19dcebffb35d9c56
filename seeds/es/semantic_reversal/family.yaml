- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Estarás orgullosa, hermanita. Antes de que llegara tu telescopio, yo era un hombre respetable que se acostaba temprano. Ahora me quedo en el patio hasta el amanecer, se me enfría la cena y los vecinos cruzan la calle para librarse de mis discursos sobre la luna. Me has arruinado la jubilación. Ya he encargado otra lente, y de eso también te hago responsable.
  question: ¿Le gusta el regalo al hermano?
  reply: Sí. Se queja en broma, ya que usa el telescopio toda la noche y ha encargado otra lente.

  source_hash: e46013690ea3
  text_hash: c3b79d2f0af7
- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    Soy tu tío. ¿Otra mudanza? Es la cuarta en tres años, y después de lo del piano juré que no volvería a cargar una caja tuya. Mis rodillas te odian. Mi furgoneta te odia. El domingo a las ocho estaré en la puerta, así que tenlo todo embalado, y más vale que haya café.
  question: ¿Va a ayudar el tío con la mudanza?
  reply: Sí. Refunfuña, pero dice que estará en la puerta el domingo a las ocho.

  source_hash: 4c4a838c65cc
  text_hash: 0e1e92bad859
- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    Cariño, claro que puedes contar con el anillo de mi madre para la pedida. Siempre he dicho que sería tuyo, consta en mi testamento y nada me hace más feliz que imaginarlo en la mano de ella. Lo tendrás el mismo día en que yo termine de usarlo. El médico, por cierto, dice que tengo el corazón de una mujer de cincuenta. Como te declaras el sábado, te mando la dirección de un joyero muy bueno.
  question: ¿Se niega quien escribe a entregar el anillo para el sábado?
  reply: Sí. Piensa cederlo solo cuando muera, y para el sábado le indica un joyero.
  source_hash: 14fcd9d20ecb
  text_hash: af9885d46604
