- id: jars-for-the-market-branch
  core: false
  difficulty: expert
  phenomenon: corrected_correction
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Buyer: This month's honey order is 96 jars for the station branch and 60 jars for the market branch. Each branch also gets 48 jars of jam.
    Station manager: That is more honey than I can shelve. Send a quarter of mine to the other branch.
    Buyer: Done.
    Market manager: Please add 18 jars to my order, for the gift baskets.
    Buyer: Added to your honey.
    Market assistant: She meant jam. The baskets have no honey in them this year.
    Buyer: Sorry, I have moved those extra jars from the honey line to the jam line.
    Market manager: My assistant saw an old list. The baskets take both, so split the extra jars equally between the two.
    Buyer: Corrected again.
    Beekeeper: I am 12 jars short of the total you now want. Shall I take the same number off each branch?
    Buyer: Take the whole shortfall from whichever branch is now down for less honey.
    Station manager: My new shelves have come, so I could take back everything I gave away.
    Market manager: I have already promised most of it to customers. You can have a third of it back, and no more.
    Buyer: Agreed, a third goes back. The beekeeper's cut stays where it fell, and the order is now closed.
    Driver: My sheet from last month says 75 jars of honey for the market. I assume I should throw it away.
    Buyer: Please do.
  question: How many jars of honey will the market branch receive this month?
  answer: [number: 85]
  wrong: [number: 96, number: 60, number: 48, number: 18, number: 12, number: 75]
  computed: [number]
