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

- id: beginners-take-up-the-drum
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: leisure
  text_type: notice
  origin: model-written
  content: |-
    The free beginners' class will teach the drum this term. Our leaflet says the flute, but that teacher has moved away. To spare the chess players next door, the start has been put back from 18:00 to 19:40. Instruments are lent, and earplugs are in the jar by the door.
  question: Which instrument will the beginners' class teach, and at what time does it start?
  answer: [term: drum, time: 19:40]
  wrong: [term: flute, time: 18:00]
  terms:
    drum: [drum, drumming, percussion]
    flute: [flute]
  reply: The beginners' class will teach the drum and starts at 19:40.

- id: campfire-soup-put-to-a-vote
  core: true
  difficulty: medium
  phenomenon: conditional
  setting: leisure
  text_type: message
  origin: model-written
  content: |-
    For the campfire supper I said I would make pumpkin soup if the allotment gave me enough of them, and onion soup otherwise. Well, I have just wheeled home more than I can lift, so that question is settled. I am now cooking for 26 people. The list on the clubhouse door says 18, but it was written before the canoeists asked to join us.
  question: What kind of soup will be made, and for how many people?
  answer: [term: pumpkin, number: 26]
  wrong: [term: onion, number: 18]
  terms:
    pumpkin: [pumpkin, squash, gourd]
    onion: [onion]
  reply: Pumpkin soup will be made for 26 people.
