- id: grandpas-cake-from-next-door
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: family
  text_type: message
  origin: model-written
  content: |-
    I know I promised Grandpa a strawberry cake, but the ones at the market were mouldy, and cherries cost a fortune. Then the neighbour turned up with a bag of lemons from her tree, so those went in instead. It's cooling now. Can you bring candles?
  question: Which fruit is in Grandpa's cake?
  answer: [term: lemon]
  wrong: [term: strawberry, term: cherry]
  terms:
    strawberry: [strawberry, strawberries]
    cherry: [cherry, cherries]
    lemon: [lemon]

- id: hidden-present-keeps-moving
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's me, don't play this on speaker. Her birthday scooter isn't in the garage any more, because she went in there looking for her skates. I took it down to the cellar, but the box started going soft with the damp. Your mother said to try the balcony, as if the child never looks out of a window. So I've just hauled it up to the attic, and my back says that's where it stays.
  question: Where is the scooter hidden now?
  answer: [term: attic]
  wrong: [term: garage, term: cellar, term: balcony]
  terms:
    garage: [garage, carport]
    cellar: [cellar, basement]
    balcony: [balcony, balconies, terrace]
    attic: [attic, loft, garret]

- id: anniversary-lunch-crossed-messages
  core: true
  difficulty: hard
  phenomenon: corrected_correction
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Sister: The anniversary lunch is booked for 6 June.
    Brother: I'm abroad then. I've rung and moved it to 13 June.
    Sister: I hadn't seen that, and I rang after you and moved it to 27 June.
    Brother: They've just called, confused. They kept my change, and took yours for a second party. I told them to cancel mine.
    Sister: Oh no. A minute ago I told them to cancel mine.
    Mother: They did both, and those tables have gone. I've taken the only one left, on 20 June, and nobody is to phone them again.
    Brother: Could we ask about the original day? My trip's off.
    Mother: What did I just say?
  question: On what date is the anniversary lunch?
  answer: [date: 06-20]
  wrong: [date: 06-06, date: 06-13, date: 06-27]
