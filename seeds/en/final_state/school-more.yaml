- id: class-photo-waits-for-the-car
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: school
  text_type: message
  origin: model-written
  content: |-
    Heads up, parents: the class photo is being taken on Thursday this week, so save the clean jumpers for then. The photographer couldn't keep Tuesday because her car is being repaired. Painting is still on Monday and swimming on Friday, so at least nobody will have wet hair.
  question: On which day of the week will the class photo be taken?
  answer: [weekday: thu]
  wrong: [weekday: tue, weekday: mon, weekday: fri]

- id: stargazing-waits-for-clear-sky
  core: false
  difficulty: medium
  phenomenon: conditional
  setting: school
  text_type: notice
  origin: model-written
  content: |-
    We said that the astronomy class would go stargazing on Monday if the sky was clear, and otherwise on the first clear night among Wednesday, Thursday and Friday. The planned night was overcast. The forecast on which we have now made our final decision shows rain for the first of the reserve nights, fog for the second and not a cloud for the third. Pupils should bring a torch and a warm coat.
  question: On which day of the week will the class go stargazing?
  answer: [weekday: fri]
  wrong: [weekday: mon, weekday: wed, weekday: thu]

- id: exchange-pupil-gets-a-costume
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Drama teacher: Your son was going to be the fox in the play, but that part has grown and he's only just joined us. Would he be the rabbit?
    Father: Please write back in Polish if you can, we are still learning the language here. He says the ears are for babies. He would like to be the owl, or else the turtle.
    Drama teacher: I'll get the office to translate this. His first wish is granted, and the wings should fit.
  question: Which animal will the boy play?
  answer: [term: owl]
  wrong: [term: fox, term: rabbit, term: turtle]
  terms:
    fox: [fox]
    rabbit: [rabbit, bunny, hare]
    owl: [owl]
    turtle: [turtle, tortoise]

- id: oral-exam-order-reversed
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: school
  text_type: email
  origin: model-written
  content: |-
    The oral exams run on 17 May, 18 May, 19 May and 20 May, with groups taking them in the order north, south, east, west. Your son was in the south group but moved to the east group at half-term. To be fair to those who always go first, the head has since reversed the order of the groups. The two groups now due on the first two days then exchanged days, because of a field trip. You asked whether he could sit with his old group, but the examiner said no. His written paper has been brought forward from 26 May to 24 May.
  question: On what date is the son's oral exam?
  answer: [date: 05-17]
  wrong: [date: 05-18, date: 05-19, date: 05-20, date: 05-26, date: 05-24]
