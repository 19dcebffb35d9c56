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
