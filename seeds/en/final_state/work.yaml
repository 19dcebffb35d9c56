- id: expense-claims-close-early
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Dear colleagues, please send in this year's last expense claims by 12 December. The staff handbook gives 20 December, but the accounts team is moving to new software and needs the extra time. Approved claims will be paid on 29 December as usual.
  question: By what date must expense claims be sent in?
  answer: [date: 12-12]
  wrong: [date: 12-20, date: 12-29]

- id: planning-meeting-trial-ends
  core: true
  difficulty: medium
  phenomenon: revert
  setting: work
  text_type: minutes
  origin: model-written
  content: |-
    The team reviewed its weekly planning meeting, which was held on Tuesday until the spring. It was then tried on Friday, when half the staff work from home, and after that on Monday, when the sales figures are not yet in. The designer suggested giving Wednesday a go. The others had had enough of experiments, and it was resolved to return to the arrangement that preceded both trials.
  question: On which day of the week will the planning meeting be held from now on?
  answer: [weekday: tue]
  wrong: [weekday: fri, weekday: mon, weekday: wed]

- id: night-shift-swap-half-undone
  core: true
  difficulty: hard
  phenomenon: revert
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Supervisor: Night cover this week is the welder on Monday, the carpenter on Thursday, the electrician on Saturday and the apprentice on Sunday.
    Welder: The carpenter and I have traded nights.
    Carpenter: And I've since traded the one I got from him with the electrician.
    Apprentice: I've traded with the welder, taking the night he had after all that.
    Supervisor: The apprentice can't work that night, she has college next morning. Her trade is void, the others stand.
    Electrician: Then could I undo mine too? My sister's visit is off.
    Carpenter: Sorry, I've bought concert tickets now.
  question: On which day of the week is the carpenter's night shift?
  answer: [weekday: sat]
  wrong: [weekday: mon, weekday: thu, weekday: sun]
