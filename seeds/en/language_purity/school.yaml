- id: class-pet-without-sneezes
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Dear parents, our class pet is going to be a tortoise. The children had voted for a rabbit, but it turns out that fur makes several of them sneeze. The breeder was due on Wednesday but asked to come on Monday instead, and we have agreed. Spare lettuce leaves will be very welcome.
  question: Which animal is the class getting, and on which day of the week is the breeder coming?
  answer: [term: tortoise, weekday: mon]
  wrong: [term: rabbit, weekday: wed]
  terms:
    tortoise: [tortoise, turtle]
    rabbit: [rabbit, bunny, hare]
  reply: The class is getting a tortoise, and the breeder is coming on Monday.

- id: shy-pupil-plays-the-owl
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: school
  text_type: letter
  origin: model-written
  content: |-
    Dear parent, your son was first cast as the wolf in our spring play, but the growling hurt his throat. He has happily taken the part of the owl. In between he spent a week as the frog, so please stop sewing anything green. We need his costume by 16 April, not 22 April as the last letter said, because the photographer is coming early.
  question: Which animal will the boy play, and by what date is his costume needed?
  answer: [term: owl, date: 04-16]
  wrong: [term: wolf, term: frog, date: 04-22]
  terms:
    owl: [owl]
    wolf: [wolf, wolves]
    frog: [frog, toad]
  reply: The boy will play the owl, and his costume is needed by 16 April.

- id: science-fair-vote-recounted
  core: true
  difficulty: hard
  phenomenon: corrected_correction
  setting: school
  text_type: minutes
  origin: model-written
  content: |-
    The class had planned to build a volcano for the fair, handing it in on 3 December. In a fresh vote, to be binding, a windmill beat a submarine by a single vote. The secretary then found three uncounted slips, all for the loser, and reversed the result. The teacher disallowed two of them as duplicates, and reminded everyone that a tie goes to the cheaper model, which is the one that needs no tank of water. She extended the deadline to 7 December. The 15 December she wrote on the board afterwards was a slip, and she has rubbed it out.
  question: Which model will the class build, and on what date is it due?
  answer: [term: windmill, date: 12-07]
  wrong: [term: volcano, term: submarine, date: 12-03, date: 12-15]
  terms:
    windmill: [windmill, mill, wind turbine]
    volcano: [volcano]
    submarine: [submarine]
  reply: The class will build a windmill, which is due on 7 December.
