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
