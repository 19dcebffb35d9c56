- id: wardrobe-follows-its-doors
  core: true
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    Your receipt shows that the wardrobe will be delivered on 8 October. Unfortunately the mirrored doors arrived cracked, and the supplier promised new ones for 13 October, then put that back by four days. We deliver three days after the doors reach us, counting every calendar day. You asked whether we could bring the frame on 15 October and fit the doors later, but our fitters will only take the whole piece. This morning the supplier confirmed that the doors will get here a day sooner than its revised date. Your bedside table is unaffected and will still come on 11 October.
  question: On what date will the wardrobe be delivered?
  answer: [date: 10-19]
  wrong: [date: 10-08, date: 10-13, date: 10-15, date: 10-11]
  computed: [date]
