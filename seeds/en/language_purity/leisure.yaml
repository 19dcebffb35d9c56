- id: ramblers-read-the-river-gauge
  core: true
  difficulty: hard
  phenomenon: conditional
  setting: leisure
  text_type: notice
  origin: model-written
  content: |-
    The walking club's autumn outing was advertised as a hike to the waterfall on 12 September. Last week we ruled that if the stepping stones were still under water at today's inspection, we would head for the cave instead. Separately, the outing would slip to 26 September unless the farmer promised to move his bull off the common path that starts every route. The warden has just come back. The river has dropped a good deal, though not enough to uncover a single stone. The farmer was charming, gave her a bag of pears and promised nothing.
  question: Where is the outing now going, and on what date?
  answer: [term: cave, date: 09-26]
  wrong: [term: waterfall, date: 09-12]
  terms:
    cave: [cave, cavern, grotto]
    waterfall: [waterfall, cascade]
  reply: The outing is going to the cave on 26 September.
