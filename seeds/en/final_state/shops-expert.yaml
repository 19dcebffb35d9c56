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
    Buyer: Take the whole shortfall from whichever branch now has the smaller honey order.
    Station manager: My new shelves have come, so I could take back everything I gave away.
    Market manager: I have already promised most of it to customers. You can have a third of it back, and no more.
    Buyer: Agreed, a third goes back. The beekeeper's cut stays where it fell, and the order is now closed.
    Driver: My sheet from last month says 75 jars of honey for the market. I assume I should throw it away.
    Buyer: Please do.
  question: How many jars of honey will the market branch receive this month?
  answer: [number: 85]
  wrong: [number: 96, number: 60, number: 48, number: 18, number: 12, number: 75]
  computed: [number]

- id: two-parcels-with-swapped-labels
  core: false
  difficulty: expert
  phenomenon: corrected_correction
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Online shop: Your order has gone in two parcels. The boots are addressed to the pickup point at the bakery, and the coat to the one at the pharmacy.
    Customer: I only have time for one errand today, and it's the coat that I need.
    Warehouse: Apologies, the packer stuck the two address labels on the wrong boxes.
    Courier: The pharmacy's shelves were full, so I left the box labelled for them with the florist. The other was delivered as labelled.
    Online shop: So your coat is with the flowers.
    Warehouse: Please wait. I was told afterwards that the packer had noticed and put the labels right before dispatch.
    Packer: That was another order, going to the locker at the bank. I never touched this one again.
    Customer: Could the courier bring the one from the florist over to the bank? It's next to my office.
    Courier: Done, it has just gone into the locker there.
    Online shop: Our system now shows the coat as having moved, but it only follows the labels.
  question: Where is the customer's coat now?
  answer: [term: bakery]
  wrong: [term: pharmacy, term: florist, term: bank]
  terms:
    bakery: [bakery, baker's, bakeries, bread shop, bakehouse, baker]
    pharmacy: [pharmacy, pharmacies, chemist, drugstore, drug store]
    florist: [florist, flower shop, flower store]
    bank: [bank]

- id: cafe-rolls-for-festival-week
  core: false
  difficulty: expert
  phenomenon: corrected_correction
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Baker: Your standing order is 40 rolls on Monday, 50 on Wednesday and 80 on Friday, with 24 pastries each time. Any changes for festival week?
    Café owner: Double the smallest delivery of rolls, and add 20 to the biggest, as the order stands now.
    Café cook: She wrote that before we knew that we'd be shut for the parade at the start of the week. Cancel that day's delivery, and add half of its rolls to the midweek one.
    Baker: Half of the usual amount, or half of the doubled one?
    Café cook: The doubled one.
    Café owner: The usual one, please. The cook is an optimist, and I pay the bills.
    Baker: The owner has it. Now, my van can't get into the square on Wednesday, so that delivery has to come a day earlier or a day later.
    Café owner: Earlier.
    Café cook: Our cold room is being serviced on Tuesday, and there will be nobody here to take anything in.
    Café owner: I forgot. The other option, then. As that's so close to the last delivery, take 30 off.
    Baker: Off the one I've just moved?
    Café owner: Off the last one. And keep the pastries as they are.
    Driver: I have 90 for the café on Saturday on my sheet.
    Baker: That's the café at the station.
  question: On which day of the week will this café get its first delivery of festival week, and how many rolls will it contain?
  answer: [weekday: thu, number: 70]
  wrong: [weekday: mon, weekday: wed, weekday: fri, weekday: tue, weekday: sat, number: 40, number: 50, number: 80, number: 24, number: 20, number: 30, number: 90]
  computed: [weekday, number]
