- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    Estarás orgullosa, hermanita. Antes de que llegara tu telescopio, yo era un hombre respetable que se acostaba temprano. Ahora me quedo en el patio hasta el amanecer, se me enfría la cena y los vecinos cruzan la calle para librarse de mis discursos sobre la luna. Me has arruinado la jubilación. Ya he encargado otra lente, y de eso también te hago responsable.
  question: ¿Le gusta el regalo al hermano?
  reply: Sí. Se queja en broma, ya que usa el telescopio toda la noche y ha encargado otra lente.
  source_hash: e46013690ea3
  text_hash: c3b79d2f0af7
