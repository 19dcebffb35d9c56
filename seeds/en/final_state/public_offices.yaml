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

- id: residence-form-three-guesses
  core: false
  difficulty: medium
  phenomenon: corrected_correction
  setting: public_offices
  text_type: voicemail
  origin: model-written
  content: |-
    This is the residents' office. At the counter I gave you form R12, and then left a message saying it should have been R21. I'm afraid I was wrong both times. That second one is for people moving here from abroad, and you've only moved across town, so please fill in R27. Your landlord sends us form L5 himself, and you can ignore the note about T30 on the back.
  question: Which form should the resident fill in?
  answer: [code: R27]
  wrong: [code: R12, code: R21, code: L5, code: T30]

- id: ballot-box-on-the-move
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    Voters of the riverside district will find the library printed on their polling cards. After the flood there, the station was transferred to the stadium, which proved to have no wheelchair access. The museum then offered its entrance hall and was announced in the local paper, but has withdrawn on its insurer's advice. The returning officer has now signed for the foyer of the theatre. New cards will not be issued.
  question: In which building will voters of the riverside district vote?
  answer: [term: theatre]
  wrong: [term: library, term: stadium, term: museum]
  terms:
    library: [library]
    stadium: [stadium, arena]
    museum: [museum]
    theatre: [theatre, theater, playhouse]

- id: glass-collection-slips-twice
  core: false
  difficulty: hard
  phenomenon: computed
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    Household waste is normally collected on Monday in the upper town and on Wednesday in the lower town, with glass following two days after each district's normal day. Next week's public holiday falls on Tuesday. Every collection due on or after the holiday runs one day late, and those due before it are unaffected. Our leaflet said that glass would be skipped altogether that week, but this now applies to the upper town only. Residents of the mill quarter are reminded that their streets were transferred from the upper to the lower town in the spring. There is no service on Sunday.
  question: On which day of the week will glass be collected in the mill quarter next week?
  answer: [weekday: sat]
  wrong: [weekday: mon, weekday: wed, weekday: tue, weekday: sun]
  computed: [weekday]

- id: bus-shelter-rescinded-twice
  core: false
  difficulty: hard
  phenomenon: revert
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council's first resolution was that the new bus shelter in the square be built of wood. A second replaced this with steel, and a third with marble. Tonight the auditor advised that the third was passed without a quorum and is void. A motion to adopt it afresh was lost. A motion to rescind the second was then carried, the chair confirming that rescinding a resolution revives the one it replaced. The architect's late proposal of glass was noted with thanks and not put to a vote.
  question: What material will the shelter be built of?
  answer: [term: wood]
  wrong: [term: steel, term: marble, term: glass]
  terms:
    wood: [wood, wooden, timber]
    steel: [steel, stainless, metal]
    marble: [marble]
    glass: [glass]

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

- id: driving-ban-rotates-by-a-day
  origin: model-translated
  content: |-
    [Traffic authority reminder] Dear owner: based on the last digit of its plate, your car is currently barred from the roads every Tuesday. From next month the digits rotate and each group's restricted day falls one day later, with those now barred on Friday moving to Monday. An earlier text wrongly said "one day earlier", so please go by this one. Electric cars are not restricted, but yours is registered as a petrol car, so please plan your journeys accordingly.
  question: From next month, on which day of the week is this owner's car barred from the roads?
  source_hash: f8c443a1df62
  text_hash: a8bd6f850df9
