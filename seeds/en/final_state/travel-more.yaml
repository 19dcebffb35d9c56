- id: airport-driver-follows-the-flight
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: travel
  text_type: voicemail
  origin: model-written
  content: |-
    Good evening, this is your airport driver. I had you down for Sunday at 21:30, but your agency tells me that the airline has rebooked you on a morning flight. So I'll be outside your hotel on Monday at 6:40. It's a silver van, and there's room for the skis.
  question: On which day of the week and at what time will the driver pick up the traveller?
  answer: [weekday: mon, time: 06:40]
  wrong: [weekday: sun, time: 21:30]

- id: strike-called-off-at-breakfast
  core: false
  difficulty: medium
  phenomenon: revert
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    The brochure promised that we'd reach the capital by train. Then a strike was announced, and the agency booked us on a bus. When the mountain road flooded, there was talk of a boat down the coast. On the morning itself the strike was called off, and we ended up travelling exactly as advertised, apart from a couple who had lost their nerve and already left by taxi. Full marks to our guide for staying calm.
  question: By what means of transport did the reviewer reach the capital?
  answer: [term: train]
  wrong: [term: bus, term: boat, term: taxi]
  terms:
    train: [train, rail, railway]
    bus: [bus, coach]
    boat: [boat, ferry, ship, ferries]
    taxi: [taxi, cab, taxicab]

- id: sleeper-crosses-midnight-and-a-border
  core: false
  difficulty: hard
  phenomenon: computed
  setting: travel
  text_type: message
  origin: model-written
  content: |-
    Don't come to the station on Friday at 21:50 as planned. That time was off my ticket, which I thought showed your local time, but it shows mine, and your clocks are an hour ahead. On top of that, we're running three hours late. Wait, the guard has just been through: we've made up half an hour of that and won't make up any more. He says people for the coast will miss their connection at 23:15 and be put on the one on Sunday at 6:05, but that's not me.
  question: On which day of the week and at what time, by the recipient's clock, will the train arrive?
  answer: [weekday: sat, time: 01:20]
  wrong: [weekday: fri, weekday: sun, time: 21:50, time: 23:15, time: 06:05]
  computed: [weekday, time]

- id: excursion-everybody-can-do
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: travel
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, it's your tour guide, about tomorrow. The cave won the vote, then came the waterfall, the lake and the vineyard, and I said we'd take the most popular one that everybody can do. The winner has ladders, which the gentleman with the stick can't manage. He offered to stay behind, but I won't have that. The runner-up was closed, reopened this morning, and can only be reached by the same ladders. The third needs the small bus, which is back from repair but seats fourteen, and with me we're fifteen. One trip only, the driver says. The other has no such snags.
  question: Where will the group go tomorrow?
  answer: [term: vineyard]
  wrong: [term: cave, term: waterfall, term: lake]
  terms:
    cave: [cave, cavern, grotto]
    waterfall: [waterfall, falls, cascade]
    lake: [lake, lakeside]
    vineyard: [vineyard, winery]
