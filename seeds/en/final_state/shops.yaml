- id: wardrobe-follows-its-doors
  core: true
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    Your receipt shows that the wardrobe will be delivered on 8 October. Unfortunately the mirrored doors arrived cracked, and the supplier promised new ones for 13 October, then postponed that by four days. We deliver three days after the doors reach us, counting every calendar day. You asked whether we could bring the frame on 15 October and fit the doors later, but our fitters will only take the whole piece. This morning the supplier confirmed that the doors will get here a day sooner than its revised date. Your bedside table is unaffected and will still come on 11 October.
  question: On what date will the wardrobe be delivered?
  answer: [date: 10-19]
  wrong: [date: 10-08, date: 10-13, date: 10-15, date: 10-11]
  computed: [date]

- id: boots-wait-for-soles
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: shops
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, it's the shoe repairer, about the boots you left on 3 February. Your ticket says they'd be ready on 9 February, but I was sent the wrong soles and had to order again. Sorry about that. You can come and get them on 17 February, and I'll throw in new laces.
  question: On what date will the boots be ready?
  answer: [date: 02-17]
  wrong: [date: 02-03, date: 02-09]

- id: sofa-in-a-fourth-colour
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: shops
  text_type: review
  origin: model-written
  content: |-
    Three stars. I ordered this sofa in grey and was told a month later that the fabric had been discontinued. I settled for yellow, and they delivered red. To be fair, the manager came round in person, had it taken away and let me choose again. The green one that arrived last week is very comfortable, and I'm keeping it.
  question: What colour is the sofa that the reviewer has now?
  answer: [term: green]
  wrong: [term: grey, term: yellow, term: red]
  terms:
    grey: [grey, gray]
    yellow: [yellow]
    red: [red]
    green: [green]
