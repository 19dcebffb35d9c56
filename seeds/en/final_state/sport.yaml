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
