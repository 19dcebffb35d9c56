- id: chimney-sweep-key-in-basket
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: housing
  text_type: message
  origin: model-written
  content: |-
    The chimney sweep was coming on Wednesday, but his van has broken down and he will now come on Saturday. I meant to leave him the key under the flowerpot. The wind keeps knocking that over, so I will put it in the basket by the door instead.
  question: On which day of the week is the chimney sweep coming, and where will the key be?
  answer: [term: basket, weekday: sat]
  wrong: [term: flowerpot, weekday: wed]
  terms:
    basket: [basket, hamper]
    flowerpot: [flowerpot, flower pot, plant pot, pot, planter]
  reply: The chimney sweep is coming on Saturday, and the key will be in the basket by the door.

- id: garden-wall-third-thoughts
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    Dear neighbour, the wall between our gardens will be built of brick after all this dithering. Stone, our first idea, cost far too much, and you have since talked me out of the concrete I chose next. The mason had offered to start on 4 March, then moved to 18 March. He asked yesterday about slipping to 29 March, but I held him to his word and he gave way. Do tie back your roses.
  question: What will the wall be built of, and on what date does the work start?
  answer: [term: brick, date: 03-18]
  wrong: [term: stone, term: concrete, date: 03-04, date: 03-29]
  terms:
    brick: [brick, brickwork]
    stone: [stone]
    concrete: [concrete]
  reply: The wall will be built of brick, and the work starts on 18 March.

- id: landlord-has-no-say-on-dates
  core: true
  difficulty: hard
  phenomenon: refused_change
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    As the old tenant, I was to leave you the wardrobe, which the landlord had approved, and hand over the keys on 10 May. You asked for the piano instead, and for three days' delay. I agreed to both, subject to the landlord, who has the last word on anything left behind but none on our dates. He has now written to reject both requests and to name 20 May, adding that he would not mind a desk staying. I have no wish to part with mine, so what he had approved at the outset stays. On the date, our own agreement stands.
  question: Which piece of furniture will be left for the new tenant, and on what date will the keys be handed over?
  answer: [term: wardrobe, date: 05-13]
  wrong: [term: piano, term: desk, date: 05-10, date: 05-20]
  computed: [date]
  terms:
    wardrobe: [wardrobe, closet, cupboard, armoire, cabinet]
    piano: [piano]
    desk: [desk]
  reply: The wardrobe will be left, and the keys will be handed over on 13 May.
