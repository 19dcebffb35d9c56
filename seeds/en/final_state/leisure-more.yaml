- id: sketching-club-leaves-the-cliff
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: leisure
  text_type: notice
  origin: model-written
  content: |-
    The sketching club's next outing will be to the castle on 22 May. It replaces the trip to the lighthouse on 15 May, as the cliff path has been closed. Bring a folding stool. Finished drawings should be handed in by 4 June and will be shown at the museum from 11 June.
  question: Where is the club's next outing going, and on what date?
  answer: [term: castle, date: 05-22]
  wrong: [term: lighthouse, term: museum, date: 05-15, date: 06-04, date: 06-11]
  terms:
    castle: [castle, fortress, fort, citadel, chateau]
    lighthouse: [lighthouse, beacon]
    museum: [museum]

- id: dance-class-keeps-half-the-change
  core: false
  difficulty: medium
  phenomenon: revert
  setting: leisure
  text_type: email
  origin: model-written
  content: |-
    Dear dancers, last month we moved the beginners' class from Monday at 18:30 to Wednesday at 20:15. Your replies to our survey were very clear: nearly everyone likes the later start, and nearly everyone hates the new day. From next week we are undoing the unpopular half of the change and keeping the rest. The advanced class stays on Thursday at 19:00, and the social dance on Saturday at 21:00.
  question: On which day of the week and at what time will the beginners' class be from next week?
  answer: [weekday: mon, time: 20:15]
  wrong: [weekday: wed, weekday: thu, weekday: sat, time: 18:30, time: 19:00, time: 21:00]

- id: raffle-prizes-shuffle-upward
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: leisure
  text_type: message
  origin: model-written
  content: |-
    About the fair raffle. The prizes, from the top, were the bicycle, the camera, the tent and the telescope, and your ticket was drawn third. Then the first ticket turned out never to have been paid for, so everyone moved up a place. I told you last night that it had been paid after all, but I was looking at the stub of the second ticket. The lady who holds that one has just rung to say that she's a committee member's wife and isn't allowed to win, so the same thing has happened again. When can you collect?
  question: Which prize has the recipient won?
  answer: [term: bicycle]
  wrong: [term: camera, term: tent, term: telescope]
  terms:
    bicycle: [bicycle, bike]
    camera: [camera]
    tent: [tent]
    telescope: [telescope]
