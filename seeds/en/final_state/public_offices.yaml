- id: stall-permit-deadline-holds
  core: true
  difficulty: medium
  phenomenon: refused_change
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The clerk recalled that applications for market stall permits were originally due by 6 March. Because the forms were printed late, the committee extended this to 19 March at its last sitting. The traders' representative moved a further extension to 9 April, and several members spoke warmly in favour. The motion fell short of a majority. Permits will be handed out from 23 April.
  question: What is the deadline for applying for a stall permit?
  answer: [date: 03-19]
  wrong: [date: 03-06, date: 04-09, date: 04-23]

- id: passport-desk-late-opening
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    The passport desk is open to the public from Monday to Friday. For years it has stayed open late on Tuesday, but that evening is now needed for staff training. With immediate effect, people who cannot come during working hours will find us open late on Thursday instead.
  question: On which day of the week does the passport desk now stay open late?
  answer: [weekday: thu]
  wrong: [weekday: mon, weekday: fri, weekday: tue]

- id: appeal-clock-restarts-once
  core: true
  difficulty: hard
  phenomenon: computed
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    Our decision on your parking fine was dated 3 November and posted on 5 November. An appeal must reach us no later than ten days after you receive the complete decision. You signed for the envelope on 8 November, but rightly complained that a page was missing. We posted that page on 11 November, and you signed for it two days later. The full copy that you collected on 17 November was a duplicate and starts no new period. Nor can we grant the extension to 30 November that you requested. Weekends and holidays count like any other day.
  question: What is the last date on which the appeal can reach the office in time?
  answer: [date: 11-23]
  wrong: [date: 11-03, date: 11-05, date: 11-08, date: 11-11, date: 11-17, date: 11-30]
  computed: [date]
