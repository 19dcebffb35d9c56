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
