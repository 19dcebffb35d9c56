- id: window-cleaners-from-above
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: work
  text_type: notice
  origin: model-written
  content: |-
    The window cleaners will be here on Thursday, so please stop expecting them on Monday. They will hang from ropes this time, as the new flower beds leave no room for the ladders they meant to use. Do not be alarmed by a face outside the fourth floor.
  question: What will the cleaners use to reach the windows, and on which day of the week are they coming?
  answer: [term: rope, weekday: thu]
  wrong: [term: ladder, weekday: mon]
  terms:
    rope: [rope, cord, cable]
    ladder: [ladder, stepladder]
  reply: The cleaners are coming on Thursday and will use ropes to reach the windows.

- id: lampshades-travel-in-straw
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Buyer: The glassworks abroad was going to pack our lampshades in foam, in 80 crates. Their answer to my complaint is below.
    Glassworks: As you wish, we will use straw. It takes less room than you would think, and 64 crates will do. Our sales clerk is on leave and I am writing with a dictionary, so please answer in Polish.
    Storekeeper: Could they use sawdust?
    Buyer: I asked, and customs will not let it through. We accept their offer.
  question: What will the lampshades be packed in, and how many crates will there be?
  answer: [term: straw, number: 64]
  wrong: [term: foam, term: sawdust, number: 80]
  terms:
    straw: [straw, hay]
    foam: [foam, styrofoam]
    sawdust: [sawdust, wood shavings]
  reply: The lampshades will be packed in straw, in 64 crates.

- id: waiters-spared-the-cape
  core: false
  difficulty: medium
  phenomenon: revert
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Team, the owner's first idea for the new uniform was a waistcoat. After a trip abroad she wanted a cape instead, until she watched one of you carry soup in it. She is back to her first idea, and the order has gone in. You will start wearing it on 15 January. The launch was meant to be 8 January, and for a while looked like 29 January, but the seamstress has taken on help.
  question: Which garment will the staff wear, and on what date do they start?
  answer: [term: waistcoat, date: 01-15]
  wrong: [term: cape, date: 01-08, date: 01-29]
  terms:
    waistcoat: [waistcoat, vest]
    cape: [cape, cloak]
  reply: The staff will start wearing a waistcoat on 15 January.

- id: fruit-picker-has-two-bosses
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: work
  text_type: voicemail
  origin: model-written
  content: |-
    It's the farm. Your contract has you starting on Monday, on the apples. I gather my brother rang to say pears, starting Tuesday, and then my wife rang to say peaches, starting Thursday. Here is how it really is. He decides the crops and she does the calendar, so normally you would take the fruit from him and the day from her. But they have been covering for each other all month, each with the last word on the other's job. Go by that, whatever the contract says, and bring a hat.
  question: Which fruit will the picker work on, and on which day of the week does the work start?
  answer: [term: peaches, weekday: tue]
  wrong: [term: apples, term: pears, weekday: mon, weekday: thu]
  terms:
    peaches: [peaches, peach]
    apples: [apples, apple]
    pears: [pears, pear]
  reply: The picker will start on Tuesday, picking peaches.

- id: buyer-abroad-means-her-own-clock
  core: false
  difficulty: hard
  phenomenon: quoted_request
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Our workshop's call with the overseas buyer was set for 9:00, to show her the blankets. Her assistant writes:
    "She now wants to see the curtains, at 15:00 our time, which is two hours ahead of yours. If those are not woven yet, show the pillows; if they are woven but undyed, she will see them as they are. Please confirm in Swedish, as she reads the replies herself."
    The cloth came off the loom yesterday and the dyer has not touched it. The pillows are finished and look far better, but we will do as she asks.
  question: Which goods will be shown on the call, and at what time by the workshop's own clock?
  answer: [term: curtains, time: 13:00]
  wrong: [term: blankets, term: pillows, time: 09:00, time: 15:00]
  computed: [time]
  terms:
    curtains: [curtains, curtain, drapes]
    blankets: [blankets, blanket]
    pillows: [pillows, pillow, cushion]
  reply: The curtains will be shown on the call at 13:00.
