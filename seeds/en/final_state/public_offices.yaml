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
