- id: night-coach-free-shower
  core: true
  difficulty: easy
  phenomenon: sarcasm
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    Full marks to the night coach. I paid only for a seat, yet the roof threw in a cold shower, and the driver's radio made sure I never wasted a minute on sleep. My suitcase even got a holiday of its own in another city. Such generosity.
  question: Did the passenger enjoy the journey?
  verdict: no
  reply: No. The praise is sarcastic, as the roof leaked, the radio prevented sleep and the suitcase went astray.
