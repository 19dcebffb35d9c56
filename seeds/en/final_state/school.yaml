- id: junior-choir-swaps-rooms
  core: true
  difficulty: medium
  phenomenon: look_alike
  setting: school
  text_type: notice
  origin: model-written
  content: |-
    This term's timetable puts the junior choir in the library and the senior choir in the canteen. Following complaints from pupils revising for exams, the two choirs were asked to swap rooms, and have done so. Since that only made things louder among the bookshelves, the seniors have now been sent on to the gym. Parents collecting singers from either choir should wait in the courtyard.
  question: Where does the junior choir rehearse now?
  answer: [term: canteen]
  wrong: [term: library, term: gym, term: courtyard]
  terms:
    canteen: [canteen, cafeteria, dining hall, dining room, lunchroom, refectory]
    library: [library, reading room]
    gym: [gym, gymnasium, sports hall]
    courtyard: [courtyard, yard, schoolyard, playground, patio]

- id: farm-trip-costs-less
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: school
  text_type: letter
  origin: model-written
  content: |-
    Dear parents, the farm trip will now cost 14 euros per child, thanks to a gift from the parents' association. Please ignore the figure of 22 euros on the consent form. Adults who come along pay 9 euros, and a packed lunch can be ordered separately for 5 euros.
  question: How many euros does the farm trip cost per child?
  answer: [number: 14]
  wrong: [number: 22, number: 9, number: 5]

- id: instrument-wishes-and-a-late-form
  core: true
  difficulty: hard
  phenomenon: conditional
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Your daughter ranked the school's loan instruments like this: trumpet, violin, flute, drum. Each child gets the highest choice still available, in the order the forms reached us. The last of her first choice went to a boy whose form was stamped a day before hers, so we pencilled in her second, then found that one cracked and moved to her third. The secretary has now discovered that your daughter's form lay unstamped in our letterbox for three days, and the head insists that we redo the list by true arrival. The boy's form was stamped as he handed it in. The cracked instrument has also been mended.
  question: Which instrument will the daughter get?
  answer: [term: trumpet]
  wrong: [term: violin, term: flute, term: drum]
  terms:
    trumpet: [trumpet]
    violin: [violin, fiddle]
    flute: [flute]
    drum: [drum, drum kit, percussion]

- id: class-photo-waits-for-the-car
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: school
  text_type: message
  origin: model-written
  content: |-
    Heads up, parents: the class photo is being taken on Thursday this week, so save the clean jumpers for then. The photographer couldn't keep Tuesday because her car is being repaired. Painting is still on Monday and swimming on Friday, so at least nobody will have wet hair.
  question: On which day of the week will the class photo be taken?
  answer: [weekday: thu]
  wrong: [weekday: tue, weekday: mon, weekday: fri]

- id: stargazing-waits-for-clear-sky
  core: false
  difficulty: medium
  phenomenon: conditional
  setting: school
  text_type: notice
  origin: model-written
  content: |-
    We said that the astronomy class would go stargazing on Monday if the sky was clear, and otherwise on the first clear night among Wednesday, Thursday and Friday. The planned night was overcast. The forecast on which we have now made our final decision shows rain for the first of the reserve nights, fog for the second and not a cloud for the third. Pupils should bring a torch and a warm coat.
  question: On which day of the week will the class go stargazing?
  answer: [weekday: fri]
  wrong: [weekday: mon, weekday: wed, weekday: thu]

- id: exchange-pupil-gets-a-costume
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Drama teacher: Your son was going to be the fox in the play, but that part has grown and he's only just joined us. Would he be the rabbit?
    Father: Please write back in Polish if you can, we are still learning the language here. He says the ears are for babies. He would like to be the owl, or else the turtle.
    Drama teacher: I'll get the office to translate this. His first wish is granted, and the wings should fit.
  question: Which animal will the boy play?
  answer: [term: owl]
  wrong: [term: fox, term: rabbit, term: turtle]
  terms:
    fox: [fox]
    rabbit: [rabbit, bunny, hare]
    owl: [owl]
    turtle: [turtle, tortoise]

- id: oral-exam-order-reversed
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: school
  text_type: email
  origin: model-written
  content: |-
    The oral exams run on 17 May, 18 May, 19 May and 20 May, with groups taking them in the order north, south, east, west. Your son was in the south group but moved to the east group at half-term. To be fair to those who always go first, the head has since reversed the order of the groups. The two groups now due on the first two days then exchanged days, because of a field trip. You asked whether he could sit with his old group, but the examiner said no. His written paper has been brought forward from 26 May to 24 May.
  question: On what date is the son's oral exam?
  answer: [date: 05-17]
  wrong: [date: 05-18, date: 05-19, date: 05-20, date: 05-26, date: 05-24]

- id: note-found-in-the-schoolbag
  core: false
  difficulty: expert
  phenomenon: computed
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    First parent: It's Tuesday night and I've just found a note in my son's bag: "The science models are now due in three days, instead of on Monday. Library books go back the day after tomorrow." No date on it. So the models are for Friday?
    Second parent: That note wasn't written today. My daughter brought it home yesterday.
    Third parent: Mine too, but the teacher told me at the gate that she'd written it the day before it went out, at her kitchen table, and had counted from then.
    Second parent: Then we've missed the library books.
    Class representative: I asked her for more time, and she has just answered: "Two more days for anyone who is building a volcano, as the plaster came late. One more day for those working in pairs. Nobody gets both, only the longer one."
    First parent: My son is doing a volcano with his friend, thank goodness.
    Third parent: Your son's friend is my son, and I have news. They fell out last week. Mine kept the volcano, and yours is making a windmill on his own.
    First parent: He has just admitted it. Could he join the girls who are doing the lighthouse?
    Class representative: She says that it's too late to form new pairs. The models go on show on Saturday.
  question: On which day of the week is the model of the first parent's son due?
  answer: [weekday: wed]
  wrong: [weekday: tue, weekday: mon, weekday: fri, weekday: sat]
  computed: [weekday]

- id: school-bus-runs-in-reverse
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Transport office: The morning bus for the primary school calls at the fountain at 7:20, the bridge at 7:30, the bakery at 7:40 and the museum at 7:50. The secondary school bus calls at the same stops in the same order, a quarter of an hour earlier.
    Mother: My daughter is at the primary and my son at the secondary. Both get on at the bridge.
    Transport office: That stop closes next week for roadworks. Primary pupils who use it should go to the next stop on the route as listed above, and secondary pupils to the one before.
    Mother: Can't they wait together? She is too small to stand there alone.
    Transport office: A younger child may use the stop assigned to an older brother or sister, but must still take her own school's bus.
    Mother: Then she'll do that. Their father will stay with her if her brother's bus comes first.
    Primary driver: With the diversion I can't turn at the far end, so from next week I'm driving my route backwards. The four times on the timetable stay, and are simply given to the stops in reverse order. I'll pass the closed one without stopping.
    Secondary driver: I was going to do the same, but my bus is shorter and can turn, so no change for me.
    Head teacher: Could the primary bus run ten minutes earlier while this lasts? We have a lot of latecomers.
    Transport office: We asked, but the driver's previous job does not allow it.
    Father: So I take her to the bakery for 7:30?
    Mother: Please read it all again, dear.
  question: At which stop and at what time will the daughter catch her bus next week?
  answer: [term: fountain, time: 07:50]
  wrong: [term: bridge, term: bakery, term: museum, time: 07:20, time: 07:30, time: 07:40]
  terms:
    fountain: [fountain]
    bridge: [bridge, footbridge]
    bakery: [bakery, baker's, bakeries, bread shop, bakehouse, baker]
    museum: [museum]

- id: thesis-extensions-do-not-stack
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Course office: Dissertations are due on 10 June and lab reports on 3 June. A medical extension and a technical extension cannot be added together, so only the longer one applies. Each is counted from the general deadline in force at the end.
    Student: I was in hospital for six days, and the department's server then lost my data for four.
    Medical adviser: We give one day for each day in hospital.
    Technician: The outage is confirmed. We give two days for each day lost.
    Supervisor: So that takes her to 18 June. I would have liked 24 June.
    Course office: Supervisors cannot grant extensions. Separately, because of the library strike, the general deadline for dissertations is extended by three days for everybody.
    Technician: A correction to my message. The server was down for four days, but her folder was restored from backup after the first two, and we count only days without access.
    Student: I didn't know that it had been restored, since nobody told me.
    Appeals officer: That is unfortunate, but the technician's count stands. On the medical side, the certificate shows that two of the six days were outpatient visits, which do not count as days in hospital.
    Student: And the strike has been called off. Do we lose those days?
    Course office: We withdrew them for lab reports, which had been moved to 6 June, but not for dissertations. Marks come out on 29 June.
  question: By what date must this student hand in her dissertation?
  answer: [date: 06-17]
  wrong: [date: 06-10, date: 06-03, date: 06-18, date: 06-24, date: 06-06, date: 06-29]
  computed: [date]

- id: make-up-day-borrows-a-timetable
  origin: model-translated
  content: |-
    Class teacher: Parents, to make up for the holiday there will be a day of lessons this weekend. Pack books for the Monday timetable, and please reply when you've seen this
    Class teacher: Correction! The school office has just told us it will be the Thursday timetable
    Parent rep: Another correction, it's the Tuesday timetable, I saw it posted at the school gate
    Class teacher: The sheet at the gate is from last term, we haven't got round to taking it down 😓 Go by the school office's notice
    Parent rep: OK OK, I can't unsend it now, everyone pretend I said nothing 🙏
  question: Which day's timetable will be used on the make-up day?
  accepted: [sentence-added]
  source_hash: b753b2b77e1c
  text_hash: e396d24922b3
