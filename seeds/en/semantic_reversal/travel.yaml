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

- id: guesthouse-soup-at-midnight
  core: true
  difficulty: easy
  phenomenon: control
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    Well, what a welcome. We turned up four hours late and dripping wet, and the owner got out of bed, heated some soup and dried our boots by the stove. She refused to charge a thing for it. Unbelievable. We have booked the same room for the spring.
  question: Are the guests pleased with the guesthouse?
  verdict: yes
  reply: Yes. The praise is sincere, since the owner looked after them kindly and they have booked again.

- id: cruise-spoils-the-sea
  core: true
  difficulty: medium
  phenomenon: control
  setting: travel
  text_type: message
  origin: model-written
  content: |-
    Well, cousin, you and your sailing holiday have spoiled me for every other trip. I shall never look at the sea the same way again. I hardly slept, I forgot all about meals, and a week later I can still feel the deck moving. The doctor says that will pass once I can keep food down. Your skipper has sent me next year's dates, and I have asked him to take me off his list.
  question: Would the writer like to go on the sailing holiday again?
  verdict: no
  reply: No. The writer was really seasick and has asked to be taken off the skipper's list.
