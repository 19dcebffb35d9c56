- id: stitches-come-out-later
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, this is the clinic calling about your stitches. You were due to have them out on Tuesday, but the doctor wants the cut to heal a little longer, so we have booked you in for Friday instead. Keep the dressing dry, and remember that our phones go unanswered on Wednesday.
  question: On which day will the stitches be taken out?
  answer: [weekday: fri]
  wrong: [weekday: tue, weekday: wed]
