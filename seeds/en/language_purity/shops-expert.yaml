- id: table-top-will-not-fit-the-lift
  core: false
  difficulty: expert
  phenomenon: computed
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Customer: I am confirming the dining table with the glass top, at 800, and the bench with the leather seat, at 200.
    Sales assistant: Noted. For the table we also do marble, at 900, and bamboo, at 700. Delivery adds 60 to a table unless the whole order, before any discount, comes to 1000 or more.
    Customer: With toddlers about, make it the marble.
    Workshop: That one cannot go above the ground floor without a lift.
    Customer: We have a lift. If it will not go in, I will take the cheapest top, never the first one.
    Driver: I measured today. The lift takes the weight easily, but the slab is a hand longer than its diagonal.
    Manager: For the trouble, take a tenth off the table itself, whichever it is. Delivery is never discounted.
    Customer: Thank you. Add two stools at 60 each, then.
    Sales assistant: With pleasure. I see that they are out of stock until spring, and back orders do not count towards free delivery.
    Customer: I will wait for them anyway. Could the manager waive the charge?
    Manager: I can do that or the discount, not both.
    Customer: Then I will keep whichever saves me more.
  question: What will the table top be made of, and how much will the table cost, including any delivery charge?
  answer: [term: bamboo, number: 690]
  wrong: [term: glass, term: marble, number: 800, number: 900]
  computed: [number]
  terms:
    bamboo: [bamboo]
    glass: [glass]
    marble: [marble]
  reply: The table will have a bamboo top and will cost 690 including delivery.

- id: toy-fair-stands-shuffle
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Owner: Our shop has two stands at the toy fair. My nephew runs K2, by the entrance, showing the kites. My partner runs L7, by the café, showing the dolls. The jigsaw puzzles stay in the van as a reserve.
    Organiser: Nothing that flies may be shown near the entrance this year, because of the chandelier. You may exchange the goods between your stands, or move the staff across with them.
    Owner: The goods only. The people stay where they are.
    Partner: The maker has let us down, and only the boxes of the dolls have come. Whoever has them now will need the reserve.
    Owner: Yes, do that.
    Organiser: A cancellation has freed K4, the big corner under the balcony. I can offer it in place of either of your stands.
    Owner: We will take it. Give up whichever of ours sold less last year, and its keeper moves over with whatever he or she is showing.
    Bookkeeper: The café stand took 3100 and the entrance stand 3400.
    Partner: So I am the one moving. I shall start packing.
    Bookkeeper: Wait. The entrance figure includes 500 of deposits that we later refunded, and those were never sales. The other figure is clean.
    Owner: Then go by the true figures.
    Nephew: If I am away from the chandelier, may I have my first goods back?
    Owner: Only if the organiser says there is room to fly them there, and my partner agrees to the exchange.
    Partner: I agree gladly, as the strings drive me mad.
    Organiser: Under the balcony a tall man can touch the ceiling, so nothing can be flown. You could of course display them flat.
    Nephew: Flat would suit me.
    Owner: It would not suit me. My condition stands.
    Partner: The missing dolls have just turned up, by the way.
    Owner: Too late, as the catalogue is printed. They can go in our window at home.
  question: Which goods will the nephew show, and at which stand?
  answer: [term: puzzles, code: K4]
  wrong: [term: kites, term: dolls, code: K2]
  terms:
    puzzles: [puzzles, puzzle, jigsaw]
    kites: [kites, kite]
    dolls: [dolls, doll]
  reply: The nephew will show the puzzles at stand K4.

- id: same-as-the-week-of-the-storm
  core: false
  difficulty: expert
  phenomenon: revert
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Greengrocer: Your restaurant's order for next week is down as 30 kilos of spinach. The staff canteen's potatoes are on a separate sheet.
    Chef: Change ours to 18 kilos of cabbage.
    Greengrocer: Done.
    Owner: The chef has been called away, and his deputy cannot make that dish. Send whatever we had in the week of the storm, in the same amount.
    Greengrocer: My book shows carrots that week, 24 kilos.
    Deputy: That is what we ordered. The bridge was shut, so you brought mushrooms from your cousin. They were a triumph. It came to three crates.
    Owner: I mean what actually arrived.
    Greengrocer: So it was. His crates held 12 kilos each. He has since changed to smaller ones, of 9.
    Owner: Go by weight, not by crates.
    Deputy: Bear in mind that a whole crate of that delivery went across the yard to the canteen. We never cooked it.
    Owner: Good point. Leave that out, and order just what our own kitchen used.
    Greengrocer: He sells only full crates, so I must round up or down.
    Owner: Up. I hate running out.
    Chef: I am back sooner than I thought. Shall we return to my order?
    Owner: Only if the menus have not gone to the printer.
    Head waiter: They have not come back from him yet, but he says that they look splendid.
    Deputy: Could we add one more crate for luck?
    Owner: Luck is not in the budget.
  question: Which produce will the restaurant receive next week, and how many kilos?
  answer: [term: mushrooms, number: 27]
  wrong: [term: spinach, term: cabbage, term: carrots, number: 30, number: 18]
  computed: [number]
  terms:
    mushrooms: [mushrooms, mushroom, fungi]
    spinach: [spinach]
    cabbage: [cabbage]
    carrots: [carrots, carrot]
  reply: The restaurant will receive 27 kilos of mushrooms.
