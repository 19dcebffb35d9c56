- id: ghost-walk-new-starting-point
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: leisure
  text_type: review
  origin: model-written
  content: |-
    A lovely ghost walk, with one warning. The leaflet tells you to meet at the fountain, but since the square was dug up the guide has been starting from the bridge, and we nearly missed her. From there you pass the museum and finish, pleasantly terrified, below the castle. Wear flat shoes.
  question: Where does the ghost walk start now?
  answer: [term: bridge]
  wrong: [term: fountain, term: museum, term: castle]
  terms:
    fountain: [fountain]
    bridge: [bridge, footbridge]
    museum: [museum]
    castle: [castle, fortress, fort, citadel, chateau]

- id: kiln-firing-wrong-calendar
  core: true
  difficulty: medium
  phenomenon: corrected_correction
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Pottery tutor: Your bowls will be fired on 16 January, so have them glazed by 12 January.
    Pottery tutor: Sorry, the firing is on 23 January. I was looking at the children's class.
    Student: Isn't the studio shut that day?
    Pottery tutor: So it is, I copied that from last year's calendar. I now have the right page in front of me, and your bowls go into the kiln on 26 January.
  question: On what date will the bowls be fired?
  answer: [date: 01-26]
  wrong: [date: 01-16, date: 01-12, date: 01-23]

- id: play-tickets-follow-the-lead
  core: true
  difficulty: hard
  phenomenon: look_alike
  setting: leisure
  text_type: email
  origin: model-written
  content: |-
    You booked the play for 10 April and the concert for 17 April, and asked us to move your play tickets, should the cast change, to the first performance with the lead actress. She has now withdrawn from every performance before 18 April. The remaining ones are on 19 April, 22 April, 24 April and 29 April. The first of these has since been cancelled, and the second has always been her understudy's night. Separately, the event on 17 April has been postponed by twelve days. We have acted on your instruction, and seats were available throughout.
  question: For what date are the customer's play tickets now?
  answer: [date: 04-24]
  wrong: [date: 04-10, date: 04-17, date: 04-18, date: 04-19, date: 04-22, date: 04-29]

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

- id: walking-club-badge-runoff
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Secretary: The shortlist for our new badge is the fox, the bear and the owl. The design with the fewest first choices drops out, and its votes go to those voters' second choices. The chair votes only if the final two are level. The turtle is for the children's T-shirts and is already ordered.
    Treasurer: Fox for me. My wife and my brother have both asked me to cast the same for them.
    Driver: I want the bird, and my second choice is the bear.
    Cook: Bear first. After that, whatever the driver put first.
    Photographer: Same first choice as the driver, for me and for my sister, who gave me her proxy.
    Map keeper: Same first choice as the cook, then the treasurer's.
    New member: Fox, if I'm allowed a vote yet.
    Secretary: You are, as your subscription arrived this morning. All the relatives mentioned are members too. However, nobody may carry more than one proxy, and any extra one is discarded. Voting is now closed.
    Cook: I've just seen the drawings. Can I change my second choice to the fox?
    Secretary: Closed means closed.
    Treasurer: My brother says that he can come online and vote in person.
    Secretary: Same answer.
    Chair: In case I'm needed, I like the bear best, and I would take the turtle if I could. Of the others, anything rather than the beast that killed my hens, so the owl.
  question: Which animal will be on the club's new badge?
  answer: [term: owl]
  wrong: [term: fox, term: bear, term: turtle]
  terms:
    fox: [fox]
    bear: [bear]
    owl: [owl]
    turtle: [turtle, tortoise]

- id: dress-rehearsal-by-elimination
  core: false
  difficulty: expert
  phenomenon: refused_change
  setting: leisure
  text_type: minutes
  origin: model-written
  content: |-
    The drama society met to settle the last week before the opening. The director recalled that the dress rehearsal had been fixed for Tuesday and the technical rehearsal for Monday, with the photographs on Wednesday and the first night on Saturday.
    The wardrobe mistress said that the hired costumes would not arrive until Wednesday morning. It was agreed to move the dress rehearsal to Thursday, and to take the photographs during it. The chair asked the minutes to show that this was solely on account of the costumes, and would lapse by itself if they could be had by the start of the week.
    The leading man said that he would be working late on the new day, and proposed Friday. This was carried, subject to the hall being free. The caretaker, reached by telephone, said that the hall was let to a dance school that evening, but that they might give it up for a fee. The treasurer declined to pay any fee.
    The lighting operator asked for the technical rehearsal to be postponed by two days, as a borrowed lamp was late. The director objected that it must come before the dress rehearsal, whenever that was. The operator said that he would manage without the lamp and withdrew the request.
    Under other business, the treasurer reported that the hire firm had raised its price and that she had cancelled the order. A member whose sister runs the wardrobe of a neighbouring society offered its costumes for the same play, free of charge. They could be fetched the weekend before, except for a hat needed only for the curtain call, which everyone agreed to do without. The offer was accepted with applause.
    The leading man asked whether his proposal might now be looked at again. The chair replied that nothing had changed about the hall, and that the earlier decisions would operate exactly as recorded. The photographer has since written that she can only come on Thursday, so the photographs will be posed separately that day. The cast party remains on Sunday.
  question: On which day of the week will the dress rehearsal be held?
  answer: [weekday: tue]
  wrong: [weekday: mon, weekday: wed, weekday: sat, weekday: thu, weekday: fri, weekday: sun]

- id: pumpkin-weighing-and-the-judge
  core: false
  difficulty: expert
  phenomenon: revert
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Garden society chair: The harvest supper is on 2 October and the pumpkin weighing on 16 October. I am told that the weighing ought to come first, so that we can eat the losers.
    Secretary: Then I have exchanged the two dates.
    Head grower: The pumpkins won't be ready that early. Give them one more week.
    Secretary: Done. The supper is untouched.
    Cook: I'm at a wedding on the supper's new date. I can do 23 October or 30 October.
    Chair's husband: The hall is unheated, so take the earlier.
    Secretary: I have, and the band is booked for it.
    Judge: I have been asked to judge marrows in the next valley on the very day you now have for the weighing. Could you go back to the date you began with?
    Secretary: Moved back as requested, to 2 October.
    Judge: That isn't the one I meant. I meant the date that the weighing had at the very start.
    Secretary: Sorry, corrected.
    Head grower: By then the slugs will have had mine. I only ever asked for one week.
    Treasurer: The scales are hired by the day, and the firm has just told me that they're taken on the judge's date. We can have them on 9 October or 27 October.
    Judge: The marrow show has been cancelled, so I withdraw my request. Any day suits me.
    Garden society chair: Then undo everything that was done to the weighing for the judge's sake, and nothing else. It must still come before the supper.
    Cook: And the wedding is off, poor things, if anybody wants the supper on 16 October again.
    Garden society chair: Nobody is to touch the supper.
  question: On what date will the pumpkins be weighed?
  answer: [date: 10-09]
  wrong: [date: 10-02, date: 10-16, date: 10-23, date: 10-30, date: 10-27]
