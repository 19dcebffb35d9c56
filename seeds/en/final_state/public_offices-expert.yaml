- id: marriage-registers-follow-the-maps
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Chief clerk: During the repairs, the birth registers go to the library, the marriage registers to the museum and the land maps to the school.
    Archivist: The maps need wider tables than that. I have exchanged their destination with that of the birth registers.
    Chief clerk: Approved. Now a rule for the marriage registers. If the damp reading in the room set aside for them is above sixty, they go wherever the maps finally go. If it is above seventy, they go to the courthouse instead. Only the surveyor's final figures count.
    Surveyor: Museum, seventy-four. Library, fifty-two. School, fifty-five.
    Porter: Then I shall label the marriage boxes for the courthouse.
    Librarian: We can no longer take anything, as our reading room is needed for exams. The theatre has offered to take whatever was meant for us.
    Chief clerk: Offer accepted.
    Surveyor: A correction. My meter was reading eight points too high, so take that off every figure.
    Assistant surveyor: I believe the faulty meter was mine, and you did not use it on that visit.
    Surveyor: I did use yours, as mine had a flat battery. But I have now tested it, and the error is five points rather than eight. That is final.
    Archivist: For completeness, the marriage applications, which are loose papers and no part of the registers, will go to the courthouse. The birth registers have already arrived at the school.
  question: Where will the marriage registers be kept during the repairs?
  answer: [term: theatre]
  wrong: [term: library, term: museum, term: school, term: courthouse]
  terms:
    theatre: [theatre, theater, playhouse]
    library: [library]
    museum: [museum]
    school: [school, schoolhouse]
    courthouse: [courthouse, court, law court, tribunal]

- id: planning-clock-stops-and-starts
  core: false
  difficulty: expert
  phenomenon: computed
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Planning officer: We registered your porch application on 4 January and your fence application on 7 January. Each must be decided within twenty days of its registration, so the porch by 24 January. If we ask for a missing document, the deadline is extended by the number of days between our request and its arrival.
    Planning officer: It is 8 January, and I must ask you for a drainage drawing for the porch.
    Architect: Sent on 10 January.
    Records clerk: That file would not open. A readable one arrived on 13 January, and that is what counts as arrival.
    Applicant: Your own server damaged it. The first one was fine when it left us.
    Head of department: We have checked, and the applicant is right. Treat the first as having arrived on the day it was sent.
    Planning officer: On 15 January I asked for the neighbour's consent to the fence, and on 16 January for a photograph of the front door, for the porch. Both came in together on 20 January.
    Architect: The photograph was in our original bundle, so it was never missing.
    Head of department: A request for something we already hold would not stop the clock. However, the picture in the bundle shows the back door.
    Planning officer: May I also have the optional extra week for complex cases?
    Head of department: For a porch? Certainly not.
  question: By what date must the porch application now be decided?
  answer: [date: 01-30]
  wrong: [date: 01-04, date: 01-07, date: 01-24, date: 01-08, date: 01-10, date: 01-13, date: 01-15, date: 01-16, date: 01-20]
  computed: [date]

- id: citizenship-interview-after-fingerprints
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Appointments clerk: The free slots for your citizenship interview are Tuesday at 9:10, Wednesday at 14:20, Thursday at 10:50 and Friday at 11:30, all next week. I have put you in the first for now. Your fingerprints are a separate visit, on Thursday at 16:00.
    Applicant: Thank you. If possible, please write to me in Polish, because my daughter has to read these messages to me. I will need an interpreter, and I cannot leave the factory in the morning, except on my day off.
    Interpreting service: We have someone for that language every day except Wednesday.
    Employer: His day off next week is Friday.
    Appointments clerk: Then I have moved you to the only one of those slots that works.
    Employer: I am sorry, I was reading this week's roster. Next week his day off is Thursday.
    Appointments clerk: Moved again, on the same principle.
    Case officer: The interview has to come after the fingerprints, as I need the result in front of me. The result takes only an hour.
    Appointments clerk: The fingerprint desk has nothing earlier that week. For the interview, the following week has Monday at 8:45, Wednesday at 13:30 and Friday at 15:10.
    Employer: That week he is off on Saturday only.
    Appointments clerk: Then I have booked the last of those.
    Applicant: My daughter says that a cancellation has appeared on your website, in that same following week. I would take it if it is sooner and everything else is in order.
    Appointments clerk: There are two, and I have given you whichever meets all the conditions above. One is on Tuesday at 10:05, and the other on Monday at 15:40.
  question: On which day of the week and at what time is the applicant's interview?
  answer: [weekday: mon, time: 15:40]
  wrong: [weekday: tue, weekday: wed, weekday: thu, weekday: fri, weekday: sat, time: 09:10, time: 14:20, time: 10:50, time: 11:30, time: 16:00, time: 08:45, time: 13:30, time: 15:10, time: 10:05]
