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

- id: hygienist-keeps-her-slot
  core: true
  difficulty: medium
  phenomenon: look_alike
  setting: health
  text_type: message
  origin: model-written
  content: |-
    Dental practice here. You have the hygienist on Saturday at 9:15 and your filling on Tuesday at 16:20. The dentist has been called to a course, so the filling is now on Wednesday at 13:40. We did try to put the cleaning straight after it, at 14:25, to save you a journey, but the hygienist is fully booked that day.
  question: On which day of the week and at what time is the appointment with the hygienist?
  answer: [weekday: sat, time: 09:15]
  wrong: [weekday: tue, weekday: wed, time: 16:20, time: 13:40, time: 14:25]

- id: last-tablet-before-the-operation
  core: true
  difficulty: hard
  phenomenon: computed
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    It's the ward, about your blood thinner. We'd told you to take your last tablet on Monday, leaving three full days without one before your operation on Friday. Two things have changed. The operation has come forward to Wednesday, and the anaesthetist says that with your kidney results two full days without a tablet will do. You may have had a text saying four days, but that is the advice for a drug you no longer take. You don't take one on the day of the operation either, of course. Your blood test is still on Tuesday.
  question: On which day of the week should the patient take the last tablet before the operation?
  answer: [weekday: sun]
  wrong: [weekday: mon, weekday: fri, weekday: wed, weekday: tue]
  computed: [weekday]
