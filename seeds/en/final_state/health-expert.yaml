- id: mothers-scan-changes-hands
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Receptionist: Here are your parents' appointments for next week. Your mother has her hip scan on Monday at 9:20 and her hearing test on Wednesday at 11:10. Your father has his hip scan on Thursday at 14:30 and his hearing test on Friday at 10:40.
    Daughter: Mum cannot manage the start of the week. Could they exchange scans?
    Receptionist: Done, each has taken the other's slot.
    Hearing specialist: I am away at the end of the week, so the test I had then moves to Tuesday at 15:50.
    Son: I drive Dad, and I cannot get off work for that scan. Please give him his old one back.
    Receptionist: That would leave your mother without one, so I have not done it. However, the scanning room is across the corridor from the hearing room and is free whenever that is in use. Either parent may exchange the slots of their own two appointments.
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
