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

- id: flu-jabs-across-the-road
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: health
  text_type: notice
  origin: model-written
  content: |-
    This winter's flu jabs are being given at the pharmacy. The letters we sent out name the library, but its heating has broken down and we do not want anyone waiting in the cold. You can park behind the museum, and the bakery is kindly offering a free roll to everyone who has been vaccinated.
  question: Where are the flu jabs being given?
  answer: [term: pharmacy]
  wrong: [term: library, term: museum, term: bakery]
  terms:
    pharmacy: [pharmacy, pharmacies, chemist, drugstore, drug store]
    library: [library]
    museum: [museum]
    bakery: [bakery, baker's, bakeries, bread shop, bakehouse, baker]

- id: cataract-date-third-time-lucky
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    Dear patient, we are sorry to be writing yet again about your eye operation. It was first set for 16 September, then moved to 28 September when the surgeon fell ill, and then to 21 October when the theatre closed for repairs. You told us that you would take any cancellation, and one has come up. Please report to the day ward, without breakfast, on 7 October.
  question: On what date will the eye operation take place?
  answer: [date: 10-07]
  wrong: [date: 09-16, date: 09-28, date: 10-21]

- id: pool-class-for-bad-backs
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: health
  text_type: review
  origin: model-written
  content: |-
    An excellent centre with a hopeless website. It lists two back classes, the one on mats on Monday and the one in the pool on Friday. In fact the mat class moved to Thursday ages ago. When the pool class lost its lifeguard, it was supposed to go to Saturday, but that never happened. I've been floating about with them every week since the summer, always on Wednesday, and I can tie my shoes again.
  question: On which day of the week is the back class in the pool held?
  answer: [weekday: wed]
  wrong: [weekday: mon, weekday: fri, weekday: thu, weekday: sat]

- id: physio-sessions-left-on-the-card
  core: false
  difficulty: hard
  phenomenon: computed
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    Your insurer first approved 12 physiotherapy sessions and later raised the total to 18. Our records showed 10 as used. You objected that this included the two you cancelled. We have restored the one cancelled in good time, but the other remains charged. In checking, we also found that your two pool sessions had been billed to your wife, who has 15 left even so, and we have moved them to your account, where they count like any other. Your doctor's request for 6 more was declined. The first assessment, which you asked about, was never counted and will not be.
  question: How many sessions does the patient have left?
  answer: [number: 7]
  wrong: [number: 12, number: 18, number: 10, number: 15, number: 6]
  computed: [number]

- id: mothers-scan-changes-hands
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Receptionist: Here are your parents' appointments for next week. Your mother has her hip scan on Monday at 9:20 and her hearing test on Wednesday at 11:10. Your father has his hip scan on Thursday at 14:30 and his hearing test on Friday at 10:40.
    Daughter: Mum cannot manage such an early start. Could they exchange scans?
    Receptionist: Done, each has taken the other's slot.
    Hearing specialist: I am away at the end of the week, so the test I had then moves to Tuesday at 15:50.
    Son: I drive Dad, and I cannot get off work for that scan. Please give him his old one back.
    Receptionist: That would leave your mother without one, so I have not done it. But both tests are done in the same outpatient unit, so I can turn a patient's own two appointments round, if that helps.
    Son: Then please do that for Dad. My neighbour can take him to a hearing test, but I want to be there for the scan.
    Receptionist: Done.
    Radiographer: The surgeon needs to see the wife's images before the husband's. If hers is currently the later scan, exchange the two scan slots. If not, leave them alone.
    Receptionist: I have checked and followed that instruction.
    Son: All right, I can arrange cover at work for that.
    Daughter: Could Mum's hearing test move to Friday at 12:15, so that she has more rest?
    Receptionist: The specialist is away then, so it stays on Wednesday at 11:10.
  question: On which day and at what time is the mother's hip scan?
  answer: [weekday: tue, time: 15:50]
  wrong: [weekday: mon, weekday: wed, weekday: thu, weekday: fri, time: 09:20, time: 11:10, time: 14:30, time: 10:40, time: 12:15]

- id: eye-drops-count-starts-again
  core: false
  difficulty: expert
  phenomenon: computed
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Nurse: After your father's operation on 3 December, he takes the antibiotic drops for seven days and the steroid drops for fourteen. For both, day one is the day after the operation.
    Son: We got home and found only the antibiotic in the bag. The other bottle came on 6 December, and he started it that morning.
    Nurse: Then count that bottle from the day he started it.
    Son: He went to my sister's on 9 December and left both bottles here. He had nothing that day or the next, but has been back on them since.
    Pharmacist: With the antibiotic, any gap means starting the whole course again. With the steroid, just add the missed days on at the end.
    Daughter: Actually I drove over for the bottles the morning after he came, so he only missed the day he arrived. I forgot to tell my brother.
    Surgeon: The pressure in that eye is a little high. Shorten the steroid course by three days.
    Surgeon: Apologies, that reading belonged to another patient, so disregard my message. Your father's eye is in fact slightly inflamed, and I would like one extra day of the steroid.
    Son: His check-up is on 18 December. Can he simply stop everything then?
    Nurse: Please finish each course properly. The moisturising drops go on until 30 December.
  question: On what date will the father take the steroid drops for the last time?
  answer: [date: 12-21]
  wrong: [date: 12-03, date: 12-06, date: 12-09, date: 12-18, date: 12-30]
  computed: [date]

- id: which-joint-comes-first
  core: false
  difficulty: expert
  phenomenon: revert
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Consultant: We will treat one problem at a time, in this order: knee, shoulder, neck, wrist. Each gets its own block of sessions, and none has started yet.
    Patient: Could the one that stops me typing come second? I need to get back to work.
    Consultant: Your right hand, you mean. Yes, move that one up to second and leave the others in their order.
    Physiotherapist: The pool is shut for a month, and the leg exercises are all done in water. I suggest that we send that block to the end.
    Consultant: Agreed.
    Family doctor: Her headaches come from the top of the spine. I would put that ahead of everything.
    Consultant: Agreed, provided that the scan shows a trapped nerve. If it does not, that block stays where it was.
    Radiology: The scan shows a trapped nerve.
    Receptionist: I have booked the first block accordingly.
    Radiology: We must correct our report. The nerve is trapped in the image from three years ago, which was filed on top. The new one is entirely normal.
    Physiotherapist: The pool will reopen sooner than expected, so we could go back to the very first plan.
    Consultant: Go by the corrected report, and undo what rested on the wrong one. My other decisions stand, pool or no pool.
    Patient: My husband is starting with you on his shoulder, so please don't mix us up. I've dug out my old wrist splint and knee bandage, just in case.
  question: Which part of the patient's body will be treated first?
  answer: [term: wrist]
  wrong: [term: knee, term: shoulder, term: neck]
  terms:
    knee: [knee]
    shoulder: [shoulder]
    neck: [neck]
    wrist: [wrist]

- id: blood-test-after-the-strike
  origin: model-translated
  content: |-
    HEALTH CENTER NOTICE: your blood test appointment on October 8 has been canceled due to the laboratory strike. We have given you a new appointment on October 22 at the same center. Come on an empty stomach and bring your health card. If you are unable to attend, let us know before October 15 so we can offer the slot to another patient.
  question: On what date will the blood test be?
  source_hash: '74909e334920'
  text_hash: 89c8125d77f2
