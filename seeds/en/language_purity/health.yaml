- id: hip-patient-gets-a-cane
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, this is the physiotherapy desk. Your hip is healing so well that we are lending you a cane instead of the crutches we talked about. You can pick it up on Tuesday. I know we said Friday, but the storeroom will be shut for painting then.
  question: What will the patient borrow, and on which day of the week can it be picked up?
  answer: [term: cane, weekday: tue]
  wrong: [term: crutches, weekday: fri]
  terms:
    cane: [cane, walking stick, stick]
    crutches: [crutches, crutch]
  reply: The patient will borrow a cane and can pick it up on Tuesday.

- id: surgeon-starts-with-the-shoulder
  core: true
  difficulty: medium
  phenomenon: refused_change
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    Dear patient, having seen your scans, the surgeon will operate on your shoulder and has dropped the plan to operate on your knee. The operation has been moved from Monday to Wednesday. You asked whether it could be Thursday, so that your daughter could drive you; unfortunately the theatre is fully booked then. We will gladly arrange a lift home.
  question: Which part of the body will be operated on, and on which day of the week?
  answer: [term: shoulder, weekday: wed]
  wrong: [term: knee, weekday: mon, weekday: thu]
  terms:
    shoulder: [shoulder]
    knee: [knee]
  reply: The patient's shoulder will be operated on this Wednesday.

- id: ward-supper-for-the-right-bed
  core: true
  difficulty: hard
  phenomenon: look_alike
  setting: health
  text_type: message
  origin: model-written
  content: |-
    Kitchen, about tonight's suppers. The window bed was down for fish at 18:30. The lady in the door bed was down for rice. Her tray was to go up at 17:20. I then asked you to give the window bed lentils at 19:10. Cancel that, as I was reading last week's chart. The real news is that the two ladies have changed beds, and the one now by the window has been moved there for the light. Meals and times follow the patient, not the bed. She asked for her neighbour's later sitting, but her tablets will not allow it.
  question: What will the patient now by the window have for supper, and at what time?
  answer: [term: rice, time: 17:20]
  wrong: [term: fish, term: lentils, time: 18:30, time: 19:10]
  terms:
    rice: [rice, pilaf, pilav, pilau, pilaff]
    fish: [fish]
    lentils: [lentils, lentil]
  reply: The patient now by the window will have rice at 17:20.

- id: donors-rest-with-grapes
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: health
  text_type: notice
  origin: model-written
  content: |-
    Thank you for giving blood. Afterwards, please rest in room E7, since E3, which is printed on your card, is being disinfected. We will bring you a bowl of grapes. We know that the poster promised biscuits, but the box was left out in the rain.
  question: In which room should donors rest, and what will they be given to eat?
  answer: [term: grapes, code: E7]
  wrong: [term: biscuits, code: E3]
  terms:
    grapes: [grapes, grape]
    biscuits: [biscuits, biscuit, cookie]
  reply: Donors should rest in room E7, where they will be given grapes.

- id: cough-medicine-by-the-spoon
  core: false
  difficulty: medium
  phenomenon: corrected_correction
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    This is the pharmacy about your little boy. The doctor had prescribed tablets, but as he cannot swallow them she has switched to a syrup. My colleague told you drops, which was a misreading of her handwriting. The course was to last 7 days, and she has lengthened it to 14. No, forgive me, 14 is the number of our shelf; she has lengthened it to 9 days.
  question: In what form will the boy take his medicine, and for how many days?
  answer: [term: syrup, number: 9]
  wrong: [term: tablets, term: drops, number: 7, number: 14]
  terms:
    syrup: [syrup, linctus]
    tablets: [tablets, tablet, pill]
    drops: [drops]
  reply: The boy will take a syrup for 9 days.

- id: clinic-letters-arrive-out-of-order
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: health
  text_type: message
  origin: model-written
  content: |-
    Mum, I have sorted out the clinic's letters. The one that came today books you for a check of your ears on 19 May. The one that came last week is about your eyes. It gives 27 May and cancels all earlier arrangements. The original booking was for your heart on 6 May. Before you rewrite the calendar, today's envelope had been to the wrong street and back: it was written a fortnight before the other. The receptionist says there is only one appointment, and the most recently written letter always stands.
  question: Which part of the body will be checked, and on what date?
  answer: [term: eyes, date: 05-27]
  wrong: [term: ears, term: heart, date: 05-06, date: 05-19]
  terms:
    eyes: [eyes, eye, eyesight, vision, sight]
    ears: [ears, ear, hearing]
    heart: [heart, cardiac]
  reply: The mother's eyes will be checked on 27 May.

- id: midwife-counts-from-the-discharge
  core: false
  difficulty: hard
  phenomenon: computed
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    It's the midwife. I always see a baby three days after you leave hospital, so I had you down for Wednesday. Then the ward said they were keeping you two days longer, and I told you Friday. I now hear they let you go a day sooner than the ward had said, so the usual rule applies. I was going to bring you a cot, until your sister found one, and then a pram. Your husband says it is really a pram that she found, and you still lack the other thing, so I will bring that. I have no scales to lend, sorry.
  question: What will the midwife bring, and on which day of the week will she come?
  answer: [term: cot, weekday: thu]
  wrong: [term: pram, weekday: wed, weekday: fri]
  computed: [weekday]
  terms:
    cot: [cot, crib, cradle, baby bed]
    pram: [pram, stroller, pushchair, baby carriage, buggy]
  reply: The midwife will bring a cot on Thursday.

- id: volunteers-trade-posts-and-days
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Coordinator: Here is the hospice rota for next week. The student has the garden, on Monday. The retired postman has the laundry, and his day is Saturday. The singer has the kitchen. She comes on Wednesday.
    Student: I have an exam on my day. Would anyone exchange days with me, each keeping their own job?
    Postman: I will.
    Coordinator: Done.
    Singer: The steam from the soup ruins my voice. Could I exchange jobs with the student, each keeping the day we now have?
    Student: Fine by me.
    Coordinator: Done as well.
    Nurse: Whoever handles food needs the hygiene certificate. Of these three, only the singer and the postman have one.
    Coordinator: Then the student and the postman exchange complete shifts, job and day together.
    Student: That lands me on my exam again.
    Singer: Take my day and I will take that one. I am keeping my fresh air, though.
    Coordinator: Approved.
    Postman: I have just seen that my certificate ran out last spring. Should we undo my last exchange?
    Nurse: That is the old one. You renewed it in the autumn, and I have the copy here.
    Student: My exam has now been cancelled altogether, so I could go back to what I had at the very start.
    Singer: I have already moved my rehearsal to fit. I would rather not, unless the nurse needs it.
    Nurse: It is all the same to me.
    Coordinator: Then I am printing it as it stands.
  question: Where will the student work, and on which day of the week?
  answer: [term: laundry, weekday: wed]
  wrong: [term: garden, term: kitchen, weekday: mon, weekday: sat]
  terms:
    laundry: [laundry, washroom, laundry room]
    garden: [garden]
    kitchen: [kitchen]
  reply: The student will work in the laundry on Wednesday.

- id: hundredth-birthday-dessert
  core: false
  difficulty: expert
  phenomenon: refused_change
  setting: health
  text_type: minutes
  origin: model-written
  content: |-
    Care home staff meeting, on the two celebrations next week.
    The manager recalled the plan. The former judge, who turns a hundred, was to have a chocolate cake, served at 15:00. The former sailor, who turns ninety the next day, was to have pancakes at 11:00.
    The nurse reported that the judge's new tablets rule out cocoa. The judge had been asked for other wishes and had named, in order of preference, ice cream, a walnut tart, melon and custard. It was agreed that she should have the highest on her list that proves both safe and obtainable.
    The cook said that the freezer is broken and the part will take a month. The activities leader offered to run to the shop just before serving. The manager accepted, provided that the shop would sell a sealed tub, as the inspectors require. The activities leader telephoned from the room and learned that it sells only by the scoop.
    The nurse said that nuts were forbidden. On checking the file, she found that the allergy is the sailor's. She added, however, that the judge cannot manage pastry of any kind until her new teeth come, which will be after the birthday.
    The cook doubted that the third choice was in season and recommended the fourth. The gardener said that he has five ripe ones under glass and would be honoured. The cook still thought the fourth more festive, and this was noted.
    Turning to the time, the mayor had asked for 16:15, and the manager had pencilled that in. The nurse objected that the judge must finish eating a full hour before her injection at 17:00, and needs twenty-five minutes over a dessert. It was agreed to serve at the latest moment that allows this, and to ask the mayor to hurry.
    The activities leader asked whether the injection could be delayed by half an hour. The nurse said that only the doctor could allow it. The doctor, reached during the meeting, was happy to move the sailor's injection by as much as anyone liked, but not the judge's.
    The sailor's celebration is unchanged. He has asked for rum, and the matter was deferred.
  question: Which dessert will the judge be served, and at what time?
  answer: [term: melon, time: 15:35]
  wrong: [term: chocolate_cake, term: ice_cream, term: walnut_tart, term: custard, time: 15:00, time: 16:15]
  computed: [time]
  terms:
    melon: [melon, cantaloupe, muskmelon]
    chocolate_cake: [chocolate cake, chocolate]
    ice_cream: [ice cream]
    walnut_tart: [walnut tart, tart]
    custard: [custard]
  reply: The judge will be served melon at 15:35.

- id: stitches-set-the-fitting
  core: false
  difficulty: expert
  phenomenon: corrected_correction
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Surgeon: The carpenter's stitches come out on 4 December. Ten days after that, on 14 December, fit him with a plaster cast. The roofer, who had the same operation, gets a splint.
    Therapist: The roofer's skin is too sore for anything rigid, so I suggest a bandage for him.
    Surgeon: Agreed. And give the carpenter what the roofer no longer needs, so that he can wash.
    Clerk: The carpenter's stitches have been put off by two days, so I have his fitting on 16 December.
    Nurse: He is the one with the sore skin, by the way. The photographs were in each other's folders.
    Surgeon: Then exchange what I last ordered for the two. The sore hand must also wait twelve days after its stitches, not ten.
    Clerk: Sorry, it was the roofer whose stitches were put off. I will restore the carpenter's.
    Nurse: Please don't. You had it right: I took the call myself, and he talked about his workshop throughout.
    Clerk: Leaving it, then.
  question: What will the carpenter be fitted with, and on what date?
  answer: [term: bandage, date: 12-18]
  wrong: [term: plaster_cast, term: splint, date: 12-14, date: 12-16]
  computed: [date]
  terms:
    bandage: [bandage, dressing, wrap]
    plaster_cast: [plaster cast, cast]
    splint: [splint, brace]
  reply: The carpenter will be fitted with a bandage on 18 December.
