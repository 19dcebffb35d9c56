- id: first-aid-course-needs-floor-space
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: work
  text_type: message
  origin: model-written
  content: |-
    So many of you signed up for first aid that we won't fit into room B6, and the trainer has lost her voice and can't do Wednesday anyway. The course will now run on Friday in room F8. Wear something you don't mind kneeling in.
  question: On which day of the week and in which room is the first aid course?
  answer: [weekday: fri, code: F8]
  wrong: [weekday: wed, code: B6]

- id: chairs-and-tables-on-separate-vans
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: work
  text_type: voicemail
  origin: model-written
  content: |-
    Hi, furniture hire here, about your staff conference. We had 70 chairs and 16 tables coming to you on Wednesday. Your colleague rang to make it 85 chairs, and that won't all go on one van, so the seating will follow on Thursday. She also asked for 20 tables, which is fine, and those now come early, on Tuesday. We collect everything on Saturday.
  question: How many chairs will be delivered, and on which day of the week?
  answer: [weekday: thu, number: 85]
  wrong: [weekday: wed, weekday: tue, weekday: sat, number: 70, number: 16, number: 20]

- id: start-date-waits-for-notice
  core: false
  difficulty: medium
  phenomenon: computed
  setting: work
  text_type: letter
  origin: model-written
  content: |-
    We are delighted that you have accepted the post. Our offer gave 1 February as your first day, but we understand that your present employer needs you up to and including 7 February. You asked for three clear days between your last day there and your first day here, in order to move house, and we gladly agree. The welcome lunch for new staff remains on 18 February.
  question: On what date will the new employee start work?
  answer: [date: 02-11]
  wrong: [date: 02-01, date: 02-07, date: 02-18]
  computed: [date]

- id: laptop-never-left-its-locker
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Your laptop was left in locker K14, and the spare monitor in K41. Yesterday I wrote that I had moved the laptop to M3, but I had mixed up the two items. This morning I wrote that the technician had then swapped the contents of M3 and the laptop's locker. He tells me he did, but swapped them back on finding that the monitor would not let the door shut. He has since taken whatever was in M3 to P7. The label on your key says K9, which is only the number of the key.
  question: Which locker is the laptop in now?
  answer: [code: K14]
  wrong: [code: K41, code: M3, code: P7, code: K9]

- id: catalogue-counted-back-from-the-fair
  core: false
  difficulty: hard
  phenomenon: computed
  setting: work
  text_type: email
  origin: model-written
  content: |-
    The trade fair opens on 24 September, not 22 September as the brochure says. Our catalogues must be at the hall two days before it opens. Shipping takes three days, and the printer needs five days from receiving our files until dispatch, all calendar days. I had therefore asked for your files by 14 September. However, the director has now chosen a sewn binding, which adds four days at the printer's, and has approved a courier that does the journey in one day. She turned down the printer's rush service, which would have saved another three. Please send the files on the last day that works.
  question: On what date should the files be sent to the printer, assuming they arrive at once?
  answer: [date: 09-12]
  wrong: [date: 09-24, date: 09-22, date: 09-14]
  computed: [date]
