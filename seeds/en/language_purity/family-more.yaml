- id: knitter-gives-up-on-heels
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: family
  text_type: letter
  origin: model-written
  content: |-
    My dear grandson, I have given up on the socks I promised you, because I can no longer see to turn a heel. You are getting a scarf, and a very long one. Straight rows go so quickly that I shall post it on 6 October. That is a good deal better than 20 October, which is what I told your mother.
  question: What is the grandson getting, and on what date will it be posted?
  answer: [term: scarf, date: 10-06]
  wrong: [term: socks, date: 10-20]
  terms:
    scarf: [scarf, scarves, muffler]
    socks: [socks, sock, stocking]
  reply: The grandson is getting a scarf, which will be posted on 6 October.

- id: uncle-and-the-circus-tickets
  core: false
  difficulty: medium
  phenomenon: revert
  setting: family
  text_type: message
  origin: model-written
  content: |-
    Sis, about my treat for your girls. I had promised the circus, then panicked at the prices and told them it would be the zoo. A neighbour has just given me free tickets, so I can keep my promise after all. They are only valid on Monday, so that is when I will fetch the girls. Sorry if you had already made plans for a quiet Tuesday, as we first agreed.
  question: Where will the girls be taken, and on which day of the week?
  answer: [term: circus, weekday: mon]
  wrong: [term: zoo, weekday: tue]
  terms:
    circus: [circus]
    zoo: [zoo, zoological garden]
  reply: The girls will be taken to the circus on Monday.

- id: grandma-lifts-her-veto
  core: false
  difficulty: hard
  phenomenon: refused_change
  setting: family
  text_type: message
  origin: model-written
  content: |-
    You asked where things stand with Grandpa's surprise. We had settled on a goat, to be delivered on Thursday. Our aunt wanted a parrot instead, and our uncle wanted Saturday. Grandma vetoed his idea and let hers through. Then the twins proposed a puppy on Sunday, and Grandma said she would sooner lift her veto than accept any part of that. We took her at her word, and she lifted it. She has since learned how long parrots live and withdrawn the only consent she gave at the start.
  question: Which animal will Grandpa be given, and on which day of the week?
  answer: [term: goat, weekday: sat]
  wrong: [term: parrot, term: puppy, weekday: thu, weekday: sun]
  terms:
    goat: [goat]
    parrot: [parrot]
    puppy: [puppy, puppies, dog]
  reply: Grandpa will be given a goat on Saturday.

- id: naming-party-swapped-and-unswapped
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's your cousin. The baby's naming party was to be on the terrace on 16 August, and our engagement party in the kitchen a week before that. Mother swapped the two dates, which put the baby on 9 August. Then she swapped the rooms as well. Today she has undone the first swap only, and postponed whichever party now falls later by five days, so that the godfather can come. She thought of moving that one to the garden too, but the wasps have decided her against it.
  question: Where will the baby's naming party be held, and on what date?
  answer: [term: kitchen, date: 08-21]
  wrong: [term: terrace, term: garden, date: 08-16, date: 08-09]
  computed: [date]
  terms:
    kitchen: [kitchen]
    terrace: [terrace, patio, veranda]
    garden: [garden]
  reply: The baby's naming party will be held in the kitchen on 21 August.
