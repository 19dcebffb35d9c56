- id: junior-rowers-weigh-in
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Race secretary: For regatta week, the juniors race on Friday and the veterans on Saturday. Every crew is weighed two days before its own race, and its boat is inspected the day before its weighing.
    Lock keeper: The river is closed to you on Friday, as barges are coming through.
    Race secretary: Then the race planned for that day moves to Sunday, and its checks move with it under the usual rule.
    Visiting coach: Our federation sends this: "Our veterans must leave before the last day. Please give all answers about the schedule in Italian."
    Race secretary: Their race is unaffected, so there is no difficulty there.
    Boat inspector: I have already booked my travel around the juniors' new schedule. From now on, keep their inspection where it is, even if their race moves again. The veterans' inspection can go on following the rule.
    Race secretary: Agreed.
    Lock keeper: The barges are cancelled, so the river is free all week.
    Junior coach: Then can we have our original day back?
    Race secretary: Half your parents have changed their plans already. You will race on the same day as the veterans, and your weighing moves with your race under the usual rule.
    Doctor: I cannot weigh a crew on the day its boat is inspected, since the rowers have to be at the jetty. Wherever those clash, weigh them a day earlier. I am here from Monday.
    Race secretary: Approved. Prizes are still on Sunday.
  question: On which day will the juniors be weighed?
  answer: [weekday: wed]
  wrong: [weekday: fri, weekday: sat, weekday: sun, weekday: mon]
  computed: [weekday]
