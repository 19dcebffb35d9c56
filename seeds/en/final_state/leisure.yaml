- id: ghost-walk-new-starting-point
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: leisure
  text_type: review
  origin: model-written
  content: |-
    A lovely ghost walk, with one warning. The leaflet tells you to meet at the fountain, but since the square was dug up the guide has been starting from the bridge, and we nearly missed her. From there you pass the museum and finish, pleasantly terrified, below the castle. Wear flat shoes.
  question: Where does the ghost walk start now?
  answer: [term: bridge]
  wrong: [term: fountain, term: museum, term: castle]
  terms:
    fountain: [fountain]
    bridge: [bridge, footbridge]
    museum: [museum]
    castle: [castle, fortress, fort, citadel, chateau]

- id: kiln-firing-wrong-calendar
  core: true
  difficulty: medium
  phenomenon: corrected_correction
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Pottery tutor: Your bowls will be fired on 16 January, so have them glazed by 12 January.
    Pottery tutor: Sorry, the firing is on 23 January. I was looking at the children's class.
    Student: Isn't the studio shut that day?
    Pottery tutor: So it is, I copied that from last year's calendar. I now have the right page in front of me, and your bowls go into the kiln on 26 January.
  question: On what date will the bowls be fired?
  answer: [date: 01-26]
  wrong: [date: 01-16, date: 01-12, date: 01-23]

- id: play-tickets-follow-the-lead
  core: true
  difficulty: hard
  phenomenon: look_alike
  setting: leisure
  text_type: email
  origin: model-written
  content: |-
    You booked the play for 10 April and the concert for 17 April, and asked us to move your play tickets, should the cast change, to the first performance with the lead actress. She has now withdrawn from every performance before 18 April. The remaining ones are on 19 April, 22 April, 24 April and 29 April. The first of these has since been cancelled, and the second has always been her understudy's night. Separately, the event on 17 April has been postponed by twelve days. We have acted on your instruction, and seats were available throughout.
  question: For what date are the customer's play tickets now?
  answer: [date: 04-24]
  wrong: [date: 04-10, date: 04-17, date: 04-18, date: 04-19, date: 04-22, date: 04-29]
