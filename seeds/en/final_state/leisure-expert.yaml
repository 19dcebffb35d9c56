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
