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
