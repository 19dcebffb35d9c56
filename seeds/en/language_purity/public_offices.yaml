- id: fishing-permits-under-canvas
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    Dear applicant, we wrote that this year's fishing permits would be handed out in the library. Its ceiling is being repaired, so our clerks will receive you in a heated tent instead. Please come on 23 January. The earlier appointment, 9 January, is cancelled because the stamps have not arrived.
  question: Where will the fishing permits be handed out, and on what date?
  answer: [term: tent, date: 01-23]
  wrong: [term: library, date: 01-09]
  terms:
    tent: [tent, marquee]
    library: [library, libraries]
  reply: The fishing permits will be handed out in a heated tent on 23 January.

- id: canal-path-gets-willows
  core: true
  difficulty: medium
  phenomenon: look_alike
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council had approved 45 trees for the canal path, all of them pines. The gardener explained that their roots would rot in such wet ground, and members agreed to plant willows. As these spread wider, the number was cut to 34. The separate planting of 60 cypresses at the cemetery goes ahead as before. A resident's complaint about falling leaves was noted.
  question: Which kind of tree will be planted along the canal path, and how many?
  answer: [term: willow, number: 34]
  wrong: [term: pine, number: 45]
  terms:
    willow: [willow]
    pine: [pine]
  reply: The council will plant 34 willows along the canal path.

- id: market-stall-appeal-half-won
  core: true
  difficulty: hard
  phenomenon: revert
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    Dear trader, you applied to sell honey from 1 July. The market office licensed you for eggs instead, that line being less crowded, and deferred your start to 8 July. On your appeal, the deputy changed the goods to cheese and the start to 15 July. The tribunal has now found that the deputy had no power to hear appeals, so her decision is void in full. Reviewing the office's decision itself, it licenses you for the goods you applied for instead, but upholds the deferral. No further appeal is possible.
  question: What is the trader now licensed to sell, and from what date?
  answer: [term: honey, date: 07-08]
  wrong: [term: eggs, term: cheese, date: 07-01, date: 07-15]
  terms:
    honey: [honey]
    eggs: [eggs, egg]
    cheese: [cheese]
  reply: The trader is licensed to sell honey starting on 8 July.
