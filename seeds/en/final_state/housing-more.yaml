- id: flat-viewing-after-the-nap
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: housing
  text_type: voicemail
  origin: model-written
  content: |-
    Hi, it's the letting agent. I know we said 14:00 for the viewing today, but the current tenant works nights and has asked us not to ring the bell before 16:30. I've got another client first, so I'll meet you at the street door at 17:15. Bring some proof of identity.
  question: At what time is the viewing?
  answer: [time: 17:15]
  wrong: [time: 14:00, time: 16:30]

- id: two-meters-two-readers
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Caretaker: The gas meter will be read on Tuesday at 8:30 and the electricity meter on Thursday at 13:15.
    Tenant: I'm never home in the afternoon. Can that one be changed?
    Caretaker: They can do Friday at 7:45.
    Tenant: Perfect. Could the other come then too?
    Caretaker: Different company, I'm afraid. Their only alternative is Wednesday at 15:00.
    Tenant: Then leave it, for the same reason.
  question: On which day of the week and at what time will the gas meter be read?
  answer: [weekday: tue, time: 08:30]
  wrong: [weekday: thu, weekday: fri, weekday: wed, time: 13:15, time: 07:45, time: 15:00]

- id: rent-offer-lapses-unsigned
  core: false
  difficulty: hard
  phenomenon: refused_change
  setting: housing
  text_type: letter
  origin: model-written
  content: |-
    In the spring we gave notice that your monthly rent would rise from 780 to 840 euros. You proposed 800. We offered 815, on condition that you signed a longer lease by the end of last month. You returned the lease in time, but with the clause on its length struck out, which we told you at once we could not treat as acceptance. That offer has lapsed, and our notice takes effect. Your bank's standing order for 815 should be amended. The 865 mentioned by our receptionist includes a parking space, which you do not rent.
  question: How many euros a month is the tenant's rent from now on?
  answer: [number: 840]
  wrong: [number: 780, number: 800, number: 815, number: 865]
