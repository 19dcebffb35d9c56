- id: floodlights-end-evening-training
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: sport
  text_type: message
  origin: model-written
  content: |-
    Bad news, team: the floodlights have failed, so there's no way we can train on Thursday at 19:45. The groundsman has found us a daylight slot, and we'll be on the same pitch on Sunday at 10:30. Bring both shirts and plenty of water.
  question: On which day of the week and at what time will the team train?
  answer: [weekday: sun, time: 10:30]
  wrong: [weekday: thu, time: 19:45]

- id: club-run-and-the-tide
  core: true
  difficulty: medium
  phenomenon: conditional
  setting: sport
  text_type: notice
  origin: model-written
  content: |-
    The club's autumn race was to be run on the beach, provided that the coastguard approved the course. Failing that, it would go to the forest, or to the stadium if the rangers also objected. The coastguard has now turned us down, while the rangers have written to wish us a good race. The picnic afterwards is by the lake whatever happens.
  question: Where will the autumn race be run?
  answer: [term: forest]
  wrong: [term: beach, term: stadium, term: lake]
  terms:
    beach: [beach, seaside, seashore]
    forest: [forest, woods, wood, woodland]
    stadium: [stadium, arena]
    lake: [lake, lakeside]

- id: relay-final-after-the-hurdles
  core: true
  difficulty: hard
  phenomenon: computed
  setting: sport
  text_type: message
  origin: model-written
  content: |-
    Relay runners, the programme has your final at 15:20, always twenty-five minutes after the hurdles start. The hurdles were delayed half an hour for rain, and then the announcer said they'd go another forty minutes later still. She's just corrected herself: the further delay is fifteen minutes, and the forty was for the long jump, now at 16:30. I asked the referee to hold us until 17:00 so our long jumper could run, and got nowhere. Meet me at the tent at 15:10.
  question: At what time will the relay final start?
  answer: [time: 16:05]
  wrong: [time: 15:20, time: 16:30, time: 17:00, time: 15:10]
  computed: [time]

- id: shirts-clash-with-the-hosts
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: sport
  text_type: email
  origin: model-written
  content: |-
    Dear players, I told you to pack the red shirts for the away match, but the referee has written to say that they are too close to the hosts' kit. He will be in black himself, which rules out our training tops. Please bring the yellow ones, washed if at all possible.
  question: What colour shirts will the team wear at the away match?
  answer: [term: yellow]
  wrong: [term: red, term: black]
  terms:
    red: [red]
    black: [black]
    yellow: [yellow]

- id: archery-open-needs-the-field
  core: false
  difficulty: medium
  phenomenon: refused_change
  setting: sport
  text_type: minutes
  origin: model-written
  content: |-
    The captain reported that the archery tournament, advertised for 5 June, clashes with a wedding that several members will attend. The committee voted to move it to 19 June, subject to the consent of the farmer who owns the field. The secretary rang him during the break and learned that he will be cutting hay from 12 June and has no other day to offer. The posters will therefore stay as they are. Entries close on 25 May.
  question: On what date will the archery tournament be held?
  answer: [date: 06-05]
  wrong: [date: 06-19, date: 06-12, date: 05-25]

- id: semi-final-after-a-forfeit
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: sport
  text_type: notice
  origin: model-written
  content: |-
    The group winners play their semi-final on 14 March and the runners-up on 21 March. We finished second, two points behind the leaders. The league then took three points off them for fielding a suspended player, and we told you to change your plans. On appeal the penalty has been cut to two points, and no further appeal is possible. Teams level on points are separated by the match between them, not by goals scored. We scored far more over the season, but lost that match. The third-placed side, well behind us both, has a play-off on 7 March, and the final is on 28 March.
  question: On what date will the writer's team play its semi-final?
  answer: [date: 03-21]
  wrong: [date: 03-14, date: 03-07, date: 03-28]

- id: boxer-cleared-a-day-too-late
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: sport
  text_type: voicemail
  origin: model-written
  content: |-
    Coach here. Your bout was drawn for Wednesday, and after that cut I got it put back to Friday. The rule is that the doctor has to clear you at least two days before you box, and if she hasn't, you go to the earliest later session for which she has. She was going to see you on Tuesday, but cancelled, and she's passed you fit today, Thursday. Your opponent's corner wanted you scratched and were refused. Now, the Saturday session is juniors only this year, so that one's no use to you. The only other session is on Sunday.
  question: On which day of the week will the boxer fight?
  answer: [weekday: sun]
  wrong: [weekday: wed, weekday: fri, weekday: tue, weekday: thu, weekday: sat]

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
    Visiting coach: Our veterans must leave before the last day. Could you answer in Italian, please? I have to forward your reply to our federation, and nobody there reads anything else.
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

- id: captain-serves-her-ban
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Club secretary: Our remaining league matches are on 4 April, 11 April, 18 April, 25 April and 2 May, and there is a cup tie on 8 April. After last week's brawl, the captain and the goalkeeper are each banned for three matches, starting now.
    Coach: Does the cup tie count towards that?
    League official: A ban incurred in the league is served in league matches only, in the order in which they are actually played. The players may take part in the cup.
    Club secretary: We have appealed for both of them.
    League official: The panel has cut the ban of the player who was only trying to separate the others to two matches. The other appeal is dismissed.
    Goalkeeper: Thank goodness somebody filmed it. I never raised a hand.
    Captain: And I did, so I can't complain.
    Groundsman: The pitch is under water. The second of those league matches has been put off to 28 April.
    Coach: For the record, the first one went ahead and we drew. The match on 18 April was abandoned at half-time when the lights failed.
    League official: An abandoned match counts towards a ban only if the result is allowed to stand. This one is to be replayed in full on 6 May.
    Club secretary: The other side has withdrawn its request for a replay, and both clubs have asked for the half-time score to stand.
    League official: Granted. The result stands, and the replay is off.
    Supporters' club: We heard that the captain got an extra match for what she said to the referee.
    League official: That was considered, but she was fined instead.
    Coach: Good. She goes straight back into the team the moment she is eligible. No other fixtures have moved, and the last one is still on 2 May.
  question: On what date is the first league match in which the captain may play again?
  answer: [date: 04-28]
  wrong: [date: 04-04, date: 04-11, date: 04-18, date: 04-25, date: 05-02, date: 04-08, date: 05-06]

- id: lake-swim-waves-reseeded
  core: false
  difficulty: expert
  phenomenon: computed
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Race director: The lake swim starts in waves, in this order: elite, juniors, club swimmers, veterans, novices. The first goes at 8:30, and the others follow at intervals of ten minutes. The safety briefing is at 8:10.
    Safety officer: My kayaks need longer to get back. Make every interval fifteen minutes.
    Race director: Agreed.
    Junior coach: Our bus cannot arrive before 9:20. Could the juniors go last?
    Race director: They can, and the others close up.
    Veterans' captain: Last year we were swum over by the novices. Could we start after them?
    Race director: You may change places with them.
    Weather officer: There is fog on the water. I advise holding the first start for forty-five minutes.
    Race director: We will hold it for thirty, and everything else moves with it. The briefing becomes 8:40.
    Safety officer: Two more kayaks have turned up, so we can go back to the original interval.
    Race director: Only once the novices are away, as they are the ones who need watching. Up to their start we keep the longer gap.
    Club captain: So few of us have entered that we are happy to go off together with the elite.
    Race director: Thank you, but the timing company cannot merge waves at this stage. Prizes are at 12:15.
  question: At what time will the veterans start?
  answer: [time: 09:40]
  wrong: [time: 08:30, time: 08:10, time: 09:20, time: 08:40, time: 12:15]
  computed: [time]

- id: pitch-depends-on-the-striker
  origin: model-translated
  content: |-
    Captain: Guys, the game was on Tuesday at 19:00 but they took our pitch 😩
    Goalkeeper: There's a slot on Thursday at 20:30 or on Friday at 21:15
    Captain: If the striker can make it, we grab whichever comes earlier in the week. Otherwise, the other
    Striker: i can do either, fine by me 👍
    Captain: Done, booked
  question: On which day and at what time will the game be?
  source_hash: 0a80a968e473
  text_hash: 53577249242e
