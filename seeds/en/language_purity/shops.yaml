- id: jam-order-turns-to-cherries
  core: true
  difficulty: medium
  phenomenon: quoted_request
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    About the jam for our shelves: we had ordered 40 jars of strawberry. Hail has flattened the grower's beds, so she will fill the whole order with cherry instead. Picking and stoning take her longer, and we have agreed to cut the order to 28 jars. Her note ends, "Please answer in Dutch, as my bookkeeper handles all our export orders and reads nothing else."
  question: Which kind of jam will the shop receive, and how many jars?
  answer: [term: cherry, number: 28]
  wrong: [term: strawberry, number: 40]
  terms:
    cherry: [cherry, cherries]
    strawberry: [strawberry, strawberries]
  reply: The shop will receive 28 jars of cherry jam.

- id: tailor-saves-me-from-wool
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: shops
  text_type: review
  origin: model-written
  content: |-
    An honest tailor! I had ordered my jacket in wool, but he saw me scratching at the sample and we changed it to silk for the same price. Better still, it will be ready on 11 February. My receipt says 25 February, but another customer cancelled and he moved me up.
  question: What fabric will the jacket be made of, and on what date will it be ready?
  answer: [term: silk, date: 02-11]
  wrong: [term: wool, date: 02-25]
  terms:
    silk: [silk, silken]
    wool: [wool, woollen, woolen]
  reply: The jacket will be made of silk and will be ready on 11 February.

- id: baker-corrects-the-wrong-order
  core: true
  difficulty: hard
  phenomenon: corrected_correction
  setting: shops
  text_type: voicemail
  origin: model-written
  content: |-
    Bakery here. Your cake was down as almond, for collection at 10:00. This morning I left a message changing it to ginger and 11:30, and then another changing it to plum and 15:45. Please forget that second message entirely, because I had dialled the wrong customer. The first was meant for you, but only half of it holds. I had blamed the missing delivery for the filling and the broken oven for the delay. The delivery has since turned up, so that part is as you ordered; the repairman has not.
  question: What flavour will the cake be, and at what time can it be collected?
  answer: [term: almond, time: 11:30]
  wrong: [term: ginger, term: plum, time: 10:00, time: 15:45]
  terms:
    almond: [almond]
    ginger: [ginger]
    plum: [plum, prune]
  reply: The cake will be almond and can be collected at 11:30.
