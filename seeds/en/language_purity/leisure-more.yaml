- id: pottery-ambitions-shrink
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: leisure
  text_type: review
  origin: model-written
  content: |-
    A patient teacher for clumsy hands. I signed up to make a teapot, and what I am now finishing is a plate. For one hopeful evening in between it was going to be a vase, until the sides fell in. Firing was set for 7 October, then put off to 14 October. There was talk of 28 October, but the studio borrowed a kiln and that came to nothing. I would sign up again.
  question: What is the reviewer making, and on what date will it be fired?
  answer: [term: plate, date: 10-14]
  wrong: [term: teapot, term: vase, date: 10-07, date: 10-28]
  terms:
    plate: [plate, dish, platter]
    teapot: [teapot, tea pot, kettle]
    vase: [vase]
  reply: The reviewer is making a plate, which will be fired on 14 October.

- id: stargazers-escape-the-floodlights
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: leisure
  text_type: message
  origin: model-written
  content: |-
    Stargazers, the meteor watch is moving to Sunday, because Friday will be solid cloud. We will set up in the vineyard, with the owner's blessing. The roof, where we had planned to be, is now lit up by the stadium's new floodlights. None of this touches the beginners' talk, which is still in the library on Thursday. Bring a blanket and a red torch.
  question: Where will the meteor watch be held, and on which day of the week?
  answer: [term: vineyard, weekday: sun]
  wrong: [term: roof, weekday: fri]
  terms:
    vineyard: [vineyard, vines]
    roof: [roof, rooftop]
  reply: The meteor watch will be held in the vineyard on Sunday.

- id: book-club-turn-skips-the-host
  core: false
  difficulty: hard
  phenomenon: computed
  setting: leisure
  text_type: email
  origin: model-written
  content: |-
    Our book club takes poetry, a novel and a biography in turn, always in that order, meeting every two weeks. The next meeting was to be on 9 March, for the biography. The host has flu, so that meeting is cancelled and we resume at the one after. I first wrote that its book would simply carry over. The founder reminds me that a cancelled meeting loses its turn, and she is right. She also urged us to jump to her favourite, the novel, but there the rule is against her.
  question: Which kind of book will be discussed when the club next meets, and on what date?
  answer: [term: poetry, date: 03-23]
  wrong: [term: biography, term: novel, date: 03-09]
  computed: [date]
  terms:
    poetry: [poetry, poem, verse]
    biography: [biography, biographies]
    novel: [novel]
  reply: The club will discuss poetry on 23 March.
