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
