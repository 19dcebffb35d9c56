- id: art-room-orders-clay
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: school
  text_type: minutes
  origin: model-written
  content: |-
    Art supplies. The teachers agreed that the pupils will model their animals in clay. Wax, which was on the draft order, melted on the windowsills last summer. With another class joining the project, the quantity goes up from 15 kilos to 24. The caretaker asked for old newspapers to cover the floor.
  question: Which material will the pupils use for their models, and how many kilos will be ordered?
  answer: [term: clay, number: 24]
  wrong: [term: wax, number: 15]
  terms:
    clay: [clay]
    wax: [wax]
  reply: The pupils will use clay, and 24 kilos will be ordered.

- id: partner-school-pedals-over
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Colleagues, our partner school across the border has written, and I paste the useful part:
    "Our pupils will reach you on Wednesday, a day sooner than the Thursday we agreed. They are coming by bicycle, as the bus company has doubled its price. Please reply in Dutch if you can, since I pass your messages straight on to the parents."
    Can someone find out whether the sports hall is free for them to sleep in?
  question: How will the visiting pupils travel, and on which day of the week will they arrive?
  answer: [term: bicycle, weekday: wed]
  wrong: [term: bus, weekday: thu]
  terms:
    bicycle: [bicycle, bike, cycling, cycle]
    bus: [bus, coach]
  reply: The visiting pupils will arrive by bicycle on Wednesday.

- id: exam-board-rescinds-a-withdrawal
  core: false
  difficulty: hard
  phenomenon: revert
  setting: school
  text_type: notice
  origin: model-written
  content: |-
    Final-year pupils: the timetable put history first, in room H3. Our first notice replaced that paper with geography and moved you to H6. The second notice withdrew the first. The third made chemistry the opening paper, in J8. This is the fourth, and we apologise. The third notice was meant for the evening school and has no effect here. The second was right to withdraw the change of subject, but should never have touched the room, and to that extent it is cancelled. Bring a pencil.
  question: Which subject is the first exam in, and in which room?
  answer: [term: history, code: H6]
  wrong: [term: geography, term: chemistry, code: H3, code: J8]
  terms:
    history: [history]
    geography: [geography]
    chemistry: [chemistry]
  reply: The first exam is history, in room H6.
