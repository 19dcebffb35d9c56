- id: wardrobe-follows-its-doors
  core: true
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    Your receipt shows that the wardrobe will be delivered on 8 October. Unfortunately the mirrored doors arrived cracked, and the supplier promised new ones for 13 October, then postponed that by four days. We deliver three days after the doors reach us, counting every calendar day. You asked whether we could bring the frame on 15 October and fit the doors later, but our fitters will only take the whole piece. This morning the supplier confirmed that the doors will get here a day sooner than its revised date. Your bedside table is unaffected and will still come on 11 October.
  question: On what date will the wardrobe be delivered?
  answer: [date: 10-19]
  wrong: [date: 10-08, date: 10-13, date: 10-15, date: 10-11]
  computed: [date]

- id: boots-wait-for-soles
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: shops
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, it's the shoe repairer, about the boots you left on 3 February. Your ticket says they'd be ready on 9 February, but I was sent the wrong soles and had to order again. Sorry about that. You can come and get them on 17 February, and I'll throw in new laces.
  question: On what date will the boots be ready?
  answer: [date: 02-17]
  wrong: [date: 02-03, date: 02-09]

- id: sofa-in-a-fourth-colour
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: shops
  text_type: review
  origin: model-written
  content: |-
    Three stars. I ordered this sofa in grey and was told a month later that the fabric had been discontinued. I settled for yellow, and they delivered red. To be fair, the manager came round in person, had it taken away and let me choose again. The green one that arrived last week is very comfortable, and I'm keeping it.
  question: What colour is the sofa that the reviewer has now?
  answer: [term: green]
  wrong: [term: grey, term: yellow, term: red]
  terms:
    grey: [grey, gray]
    yellow: [yellow]
    red: [red]
    green: [green]

- id: bookshop-reopens-ahead-of-plan
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: shops
  text_type: notice
  origin: model-written
  content: |-
    We will be opening our doors again on 8 September! The painters have finished early, so pay no attention to the banner above the door, which still says 18 September. Books ordered before we closed on 24 August are waiting behind the till, and we will hold them for you until 30 September.
  question: On what date does the shop reopen?
  answer: [date: 09-08]
  wrong: [date: 09-18, date: 08-24, date: 09-30]

- id: coffee-grinder-from-the-maker
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    Your coffee grinder was due to reach you on 6 November. We chased the maker, whose export desk sent this: "The batch failed inspection, and a new one leaves our factory on 10 November. Your customer will have it on 14 November. Kindly reply in Italian, as our translator is on leave." We asked whether express freight could make it 12 November, but they do not offer it. You may cancel free of charge until 9 November.
  question: On what date will the customer receive the coffee grinder?
  answer: [date: 11-14]
  wrong: [date: 11-06, date: 11-10, date: 11-12, date: 11-09]

- id: loyalty-gift-after-a-refund
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    Our anniversary gift depends on what you spend, after refunds: a lamp from 300 euros, a blanket from 200, a kettle from 100, and an umbrella below that. Your order came to 320 euros, so we promised you the top gift. You then returned the coat, at 150 euros, and we wrote that you would drop one level, which was careless arithmetic. You have also exchanged the boots for a pair costing 40 euros less and had the difference back. Finally, the total we first quoted included a gift voucher of 50 euros, and vouchers do not count as spending. Your parcel leaves today.
  question: Which gift will the customer receive?
  answer: [term: umbrella]
  wrong: [term: lamp, term: blanket, term: kettle]
  terms:
    lamp: [lamp]
    blanket: [blanket, throw, plaid]
    kettle: [kettle]
    umbrella: [umbrella]

- id: dress-fitting-stale-reminder
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Bridal shop: Your last fitting has moved from 5 August to 12 August.
    Bride: I'm away then. Could I have my bridesmaid's appointment, and she mine?
    Bridal shop: She agrees, so that's done.
    Bridal shop: Reminder: your fitting is on 12 August.
    Bridal shop: Please ignore that automatic reminder. You are booked for 16 August.
    Bride: Wasn't hers later than that?
    Bridal shop: You're right, I read out your mother's. Your bridesmaid's had been 9 August, until we moved it, well before your swap, to 19 August.
  question: On what date is the bride's last fitting?
  answer: [date: 08-19]
  wrong: [date: 08-05, date: 08-12, date: 08-16, date: 08-09]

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

- id: warranty-date-read-backwards
  origin: model-translated
  content: |-
    Ticket: When does the air conditioner's warranty end?
    Agent: Hello, it ends on 4 July, a year after purchase.
    Duty agent: Correction, my screen shows 7 April.
    Supervisor: Sorry for the muddle. One colleague counted from the invoice date and the other mixed up the day and the month, when in fact the warranty starts at installation and ends on the same date the following year. Your unit was installed this past 19 July, and the technician's visit on 2 August was only for cleaning and changes nothing.
  question: On which day and month does the air conditioner's warranty end?

  source_hash: c664d41cabd8
  text_hash: cb6890f2b62d
- id: boots-come-back-without-the-box
  origin: model-translated
  content: |-
    Return request: agent's reply
    Hello. You paid 85 euros for the boots and we told you we would refund it all. When we checked the package we saw that the original box was missing, so we are deducting 12 euros. We had also warned you of a charge of 7 euros for the pickup, but as you are a regular customer we are waiving it. The refund is on its way.
  question: How many euros will the customer get back?
  source_hash: 004cdeaaa63d
  text_hash: b17ac4dbb0e1

- id: presale-deposit-counts-for-more
  origin: model-translated
  content: |-
    Customer: The pre-order rice cooker is 459 yuan in total and I've paid a deposit of 50 yuan. So what exactly is the balance?
    Agent: The balance is 409 yuan, happy to help
    Agent: Sorry, I left out the promotion just now. With this offer, your deposit takes 80 yuan off the total. What you paid is already part of that amount, so it is not taken off again
    Customer: I've also got a voucher for 30 yuan, that comes off too, right?
    Agent: That voucher is for goods in stock only, it can't be used on pre-orders
  question: How many yuan does the customer still have to pay?
  accepted: [sentence-added]
  source_hash: 97ab565c3027
  text_hash: f97dcc9f6d93
