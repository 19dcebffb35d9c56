- id: chimney-sweep-key-in-basket
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: housing
  text_type: message
  origin: model-written
  content: |-
    The chimney sweep was coming on Wednesday, but his van has broken down and he will now come on Saturday. I meant to leave him the key under the flowerpot. The wind keeps knocking that over, so I will put it in the basket by the door instead.
  question: On which day is the chimney sweep coming, and where will the key be?
  answer: [term: basket, weekday: sat]
  wrong: [term: flowerpot, weekday: wed]
  terms:
    basket: [basket, hamper]
    flowerpot: [flowerpot, flower pot, plant pot, pot, planter]
  reply: The chimney sweep is coming on Saturday, and the key will be in the basket by the door.
