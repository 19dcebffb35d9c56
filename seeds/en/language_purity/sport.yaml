- id: finishers-want-to-get-dry
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: sport
  text_type: minutes
  origin: model-written
  content: |-
    The committee looked again at the gift for those who finish the mud race. The candles chosen last month found no friends among the runners, and everyone will get a towel instead. Entries are up, so the order has been raised from 120 to 160. The treasurer sighed and signed.
  question: What gift is being ordered for the finishers, and how many?
  answer: [term: towel, number: 160]
  wrong: [term: candle, number: 120]
  terms:
    towel: [towel]
    candle: [candle]
  reply: The committee is ordering 160 towels for the finishers.

- id: swimmers-back-in-the-lake
  core: true
  difficulty: medium
  phenomenon: revert
  setting: sport
  text_type: message
  origin: model-written
  content: |-
    Swimmers, sorry for all the messages. Tomorrow morning's session was going to be in the lake, and last night I switched it to the river because of the weed. The weed has now been cleared, so ignore that switch. What does change is the start, which is 7:50. The lifeguard cannot make our usual 7:15, and nobody gets wet without her.
  question: Where will tomorrow's swimming session be, and at what time does it start?
  answer: [term: lake, time: 07:50]
  wrong: [term: river, time: 07:15]
  terms:
    lake: [lake]
    river: [river]
  reply: Tomorrow's session will be in the lake and starts at 7:50 in the morning.

- id: juniors-inherit-the-seniors-slot
  core: true
  difficulty: hard
  phenomenon: look_alike
  setting: sport
  text_type: notice
  origin: model-written
  content: |-
    The season's plan had the juniors running in the forest on Tuesday. The seniors were given the beach. Their day was Friday. Since then, tree felling has closed the juniors' course, and the groups have exchanged days to suit the school timetable. The juniors were offered the meadow, but their coach said she would take it only if the seniors refused to share their ground. The seniors grumbled for an hour and agreed to share. A parents' request for Sunday was granted, then withdrawn by the parents themselves, leaving the exchange in force.
  question: Where will the juniors run, and on which day of the week?
  answer: [term: beach, weekday: fri]
  wrong: [term: forest, term: meadow, weekday: tue, weekday: sun]
  terms:
    beach: [beach, seaside, shore, seashore]
    forest: [forest, woods, woodland]
    meadow: [meadow, pasture, grassland]
  reply: The juniors will run on the beach on Friday.

- id: jumping-prize-you-can-sit-on
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: sport
  text_type: voicemail
  origin: model-written
  content: |-
    It's the riding club, with good news for your daughter. The sponsor has dropped the idea of a medal, and as the winner she will get a new saddle. We are presenting it on Saturday. Your invitation says Sunday, but the mayor has a christening to go to. Clean boots, please!
  question: What prize will the daughter get, and on which day of the week?
  answer: [term: saddle, weekday: sat]
  wrong: [term: medal, weekday: sun]
  terms:
    saddle: [saddle]
    medal: [medal]
  reply: The daughter will get a new saddle on Saturday.

- id: wrestlers-wait-for-the-lorry
  core: false
  difficulty: medium
  phenomenon: conditional
  setting: sport
  text_type: notice
  origin: model-written
  content: |-
    The village wrestling final was to be fought on sand, provided that the quarry's lorry came by noon today; failing that, on grass. Noon has come and gone, and the quarry is not even answering the telephone. Whatever the surface, the first bout is now at 16:45. The programme's 15:00 would have clashed with the brass band.
  question: On what surface will the final be fought, and at what time is the first bout?
  answer: [term: grass, time: 16:45]
  wrong: [term: sand, time: 15:00]
  accepted: [unlisted-value]
  terms:
    grass: [grass, lawn, turf]
    sand: [sand]
  reply: The final will be fought on grass, with the first bout at 16:45.

- id: son-takes-the-archers-place
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: sport
  text_type: message
  origin: model-written
  content: |-
    Your son was entered for the javelin at the school games, reporting at 9:30. When our swimmer fell ill I moved him to swimming, reporting at 11:10. Our archer then offered to swim, and I said yes, giving your son the event she left. The sick boy has recovered and wants his place back, but entries are closed. Archers were to report forty minutes before swimmers. The pool has since delayed its own start by an hour, which moves nobody else, and the range has delayed its own by twenty minutes.
  question: In which event will the son compete, and at what time must he report?
  answer: [term: archery, time: 10:50]
  wrong: [term: javelin, term: swimming, time: 09:30, time: 11:10]
  computed: [time]
  terms:
    archery: [archery, archer, bow]
    javelin: [javelin, spear]
    swimming: [swimming, swim]
  reply: The son will compete in archery and must report at 10:50.

- id: semi-final-goes-to-the-higher-club
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    League secretary: The semi-final between the miners and the fishermen is listed for 16:00 at the miners' ground, by the quarry. It belongs to whichever of them finishes higher. The fishermen play by the harbour. If the host's pitch is unfit, we use the neutral one by the airport.
    Statistician: The final table has the miners on 41 points and the fishermen on 39. A win is worth three and a draw one. Level clubs are separated by goals scored, where the fishermen are well ahead.
    Discipline panel: The miners fielded a suspended player in their drawn match with the bakers. They lose the point from it.
    Fishermen's captain: And our own draw with the bakers?
    Discipline panel: Your appeal succeeds, and it becomes a win.
    Miners' captain: We have appealed too.
    Discipline panel: Also upheld. The suspension had expired, so you have your point back.
    Miners' captain: Then we are at home, as listed. Mind you, our pitch is under water.
    Airport groundsman: I can take you at 13:00, then.
    League secretary: Pencilled in, but let me add it all up first.
    Fishermen's captain: Ours is dry. We have no floodlights, though, and must be finished by 16:30.
    Referee: Allow two hours and ten minutes from kick-off, in case of extra time.
    League secretary: Having added it up, I confirm that the rules I gave apply. Kick-off will be as late as the ground allows, but no later than listed. The other semi-final stays at noon.
  question: Next to which landmark will the miners and the fishermen play, and at what time is kick-off?
  answer: [term: harbour, time: 14:20]
  wrong: [term: quarry, term: airport, time: 16:00, time: 13:00]
  computed: [time]
  terms:
    harbour: [harbour, harbor, port, dock, quay]
    quarry: [quarry]
    airport: [airport, airfield]
  reply: They will play by the harbour, with kick-off at 14:20.

- id: relay-course-run-backwards
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Captain: The relay starts at 9:00. The legs, in order, are the meadow, the ridge, the swamp and the forest. Whoever runs them, and in whichever direction, I allow 30, 55, 45 and 40 minutes respectively. Our order is baker, vet, nurse, student. So the vet has the ridge, setting off at 9:30.
    Vet: I have a calving to look in on first. Could I change places with the student?
    Captain: Yes. That gives you the forest, at 11:10.
    Organiser: To spare the nesting birds, this year's course will be run the opposite way round, with the last leg first. Teams may keep their running order or keep each runner's terrain.
    Baker: I must be back at my ovens early, so I need to stay first, whatever is underfoot.
    Captain: Then we keep the running order.
    Nurse: That puts me up on the heights, and I get dizzy. Would the last runner change places with me?
    Vet: I will.
    Captain: Entered.
    Student: I have looked at what I have been given, and my shoes would be sucked off my feet. I will take anything else, heights included.
    Nurse: Not mine, please. I have only just got something flat and dry.
    Baker: And I have told you my trouble.
    Vet: The calf came last night, so I am free all morning, and mud is my trade. Have my place and I will have yours.
    Captain: Entered, and the list is now closed.
    Organiser: The veterans' race will start half an hour late. The open race will start a quarter of an hour late.
    Student: Which are we? Three of us are over forty.
    Captain: A team counts as veteran only if all four are, so you have kept us young.
    Nurse: My dizziness turns out to have been an ear infection. I can go back, if that helps anyone.
    Captain: Good news, but closed means closed. Everyone work out your own start from my allowances.
  question: Which terrain will the vet run, and at what time is the vet expected to set off?
  answer: [term: swamp, time: 09:55]
  wrong: [term: ridge, term: forest, term: meadow, time: 09:30, time: 11:10]
  computed: [time]
  terms:
    swamp: [swamp, marsh, bog, wetland]
    ridge: [ridge, crest]
    forest: [forest, woods]
    meadow: [meadow]
  reply: The vet will run the swamp leg and is expected to set off at 9:55.

- id: visitors-change-their-shirts
  core: false
  difficulty: expert
  phenomenon: revert
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Coach: The girls play the college on Saturday, at our hall, in our usual blue. The boys play the same college the next day, in white.
    College: We wear blue too. The rule is that the visitors change, so we will.
    Caretaker: The hall roof is leaking, and the girls' match must go to the college's hall on Wednesday.
    Coach: Then we are the ones to change. The girls will borrow the boys' shirts.
    Kit manager: Those will be at the printer's all next week. Besides them we have only red and green.
    Referee: I shall be in red, and no team may match me.
    Caretaker: The roof is patched, so you could have our hall after all, on the original day.
    Coach: We accept, if the college can still manage that day.
    College: Sadly we have filled it. We could come to you the day after the boys' match, or host you the day after that.
    Coach: Whichever is later, as the girls have exams.
  question: What colour will the girls wear, and on which day of the week will they play?
  answer: [term: green, weekday: tue]
  wrong: [term: blue, term: white, weekday: sat, weekday: wed]
  computed: [weekday]
  terms:
    green: [green]
    blue: [blue]
    white: [white]
  reply: The girls will wear green and play on Tuesday.
