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

- id: stocktake-under-the-deputy
  core: false
  difficulty: expert
  phenomenon: refused_change
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Warehouse manager: The stocktake is on 9 January and the forklift inspection on 12 January. From now until I write here that I am back, my deputy may move either. A move that involves overtime counts only if finance agrees to it.
    Deputy: A container is due on the day of the count, so I am moving the count to 14 January, in ordinary hours.
    Shift leader: Half my people are on a course then. Could we do it on 16 January? It would have to be after closing, at the overtime rate.
    Deputy: Fine, I am moving it there. I am also moving the inspection to 19 January, when the engineer can only come at night, so that is overtime too.
    Finance: I have two requests in front of me and money for one. I agree to the one that the law obliges us to have done.
    Safety officer: Thank you. Counting boxes is our own affair, but without that certificate we would be prosecuted.
    Warehouse manager: Back at my desk, with four hundred unread messages.
    Deputy: In that case let us avoid overtime altogether. I am moving the stocktake to 21 January, in ordinary hours.
    Shift leader: That suits us much better, and I have put it on the board.
    Auditor: My diary still has 9 January. Which is it?
    Warehouse manager: I have now read everything. Whatever my deputy did within the authority I gave stands, and whatever went beyond it never happened. I am making no changes of my own, and anyone who is short of staff can borrow from dispatch.
  question: On what date will the stocktake take place?
  answer: [date: 01-14]
  wrong: [date: 01-09, date: 01-12, date: 01-16, date: 01-19, date: 01-21]

- id: handover-call-on-three-clocks
  core: false
  difficulty: expert
  phenomenon: computed
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Project lead: The handover call is on Tuesday at 9:00, head office time. The budget call is on Wednesday at 14:00. Remember that the factory is six hours ahead of head office, and the design studio is eight hours behind head office.
    Designer: So the handover is in the middle of my night. Could it be earlier?
    Project lead: I can bring it forward by three hours.
    Factory manager: That lands on our lunch break. Either 11:30 or 13:15 on our clock would work, the same day.
    Designer: Whichever lets me get to bed sooner, please.
    Project lead: Agreed, that one. It is now fixed by the factory's clock, and the rest of us will follow.
    Accountant: Can the budget call move to Thursday at 10:00?
    Project lead: It can.
    Designer: One more thing. Our clocks go forward an hour this weekend, before either call. I believe that yours do too.
    Project lead: Ours do not change until next month, and the factory's never do.
    Factory manager: Could we start the handover half an hour later after all?
    Designer: I would rather not.
    Project lead: Then we leave it.
  question: On which day of the week and at what time, by the design studio's clock, will the handover call start?
  answer: [weekday: mon, time: 22:30]
  wrong: [weekday: tue, weekday: wed, weekday: thu, time: 09:00, time: 14:00, time: 11:30, time: 13:15, time: 10:00]
  computed: [weekday, time]

- id: two-candidates-same-surname
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Recruiter: We have two finalists, and as they share a surname I will call them the engineer and the analyst. The engineer comes on Monday, in room A5, and the analyst on Wednesday, in room B9.
    Panel chair: The one who is flying in needs a later day. Give her Thursday, same room.
    Recruiter: Done, I have moved the engineer.
    Travel desk: The engineer lives round the corner. The ticket is for the other one.
    Recruiter: Then I have put the engineer back and applied the change to the right person.
    Facilities: Room B9 is being painted from Wednesday onwards. Anything booked there in that period goes to C4, or to D2 if it needs a screen.
    Panel chair: Only the engineer is giving a presentation.
    Finance director: I cannot make the start of the week, and I must see the local candidate. Put that interview on the day after the other, and in the same room as the other, so that we can leave our papers there.
    Recruiter: Done.
    Panel chair: I had it backwards. It is the analyst who is presenting, with slides, and the engineer just talks.
    Facilities: Then my rule applies accordingly, and the finance director's wish still holds.
    Receptionist: For the visitors' passes, I have one for Tuesday in A5, under that surname.
    Recruiter: That is the engineer's brother, who is here about the catering. The panel has C4 for its lunch, and the ticket is unchanged. If D2 is locked, ask me for the key.
  question: On which day of the week and in which room will the engineer be interviewed?
  answer: [weekday: fri, code: D2]
  wrong: [weekday: mon, weekday: wed, weekday: thu, weekday: tue, code: A5, code: B9, code: C4]
  computed: [weekday]

- id: salaries-land-before-the-feast
  origin: model-translated
  content: |-
    Circular from Human Resources
    With the feast approaching, this month's salaries will be paid on 12 June instead of the usual date of 27 June. Heads of department must submit overtime sheets before 8 June, and any that are late will be carried over to the following month. We remind you that it is a long road to the next payday, so go easy on your pockets. Happy holidays to you all.
  question: On which date will this month's salaries be paid?
  source_hash: 3185d24fed03
  text_hash: 83199fa40298

- id: duty-table-is-out-of-date
  origin: model-translated
  content: |-
    This week's closing shifts
    Role | Day on closing duty
    Cashier | Tuesday
    Butcher | Wednesday
    Baker (who is also doing the stock count this week) | Friday
    Manager's note: the cashier and the baker have swapped days. The butcher also asked to swap with the cashier, but I turned that down. Note that the table hasn't been updated.
  question: On which day is it the cashier's turn to close?
  source_hash: 42282c7e7bab
  text_hash: 700a00930767
