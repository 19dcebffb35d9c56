- id: coat-fits-the-nephew
  core: true
  difficulty: easy
  phenomenon: sarcasm
  setting: shops
  text_type: review
  origin: model-written
  content: |-
    Warmest thanks to this dry cleaner. I handed in a wool coat with one small stain and got back, at full price, a coat that fits my six-year-old nephew. The stain has been lovingly preserved. True craftsmen.
  question: Is the customer annoyed with the dry cleaner?
  verdict: yes
  reply: Yes. The thanks are sarcastic, since the coat was shrunk and the stain is still there.

- id: olive-oil-daylight-robbery
  core: true
  difficulty: medium
  phenomenon: quoted_request
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Shop assistant: This came from the olive grower: "After the poor harvest our price rises by a fifth. Kindly confirm your order in Italian, as my son who translates is away." The wholesaler's oil is still at the old price.
    Owner: A fifth! That old bandit. I have a good mind never to buy another drop from him. And the wholesaler's oil is excellent, for hinges. Find the dictionary, put down the usual forty cans, and do not send him my regards.
  question: Will the owner keep buying from the grower?
  verdict: yes
  reply: Yes. The owner protests at the price but orders the usual forty cans and mocks the cheaper oil.

- id: honest-cashier-two-voices
  core: true
  difficulty: hard
  phenomenon: sarcasm
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Area manager: The till is short again. The branch manager blames the new cashier.
    Bookkeeper: And quite right too. A criminal of rare talent. She managed to rob it on Tuesday from her dentist's chair, and twice in the month before we hired her. As for the branch manager, he is above suspicion. It is sheer bad luck that it only happens when he locks up alone, and sheer diligence that makes him take the receipts home before I can see them.
  question: Does the bookkeeper suspect the branch manager?
  verdict: yes
  reply: Yes. The defence is sarcastic, since money vanishes only when he locks up alone and he takes the receipts away.

- id: tailor-really-was-fooled
  core: true
  difficulty: hard
  phenomenon: control
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Apprentice: That cloth merchant sold us pure wool that melts under the iron. He must have known.
    Tailor: Oh, the poor innocent, how could he possibly know? He has only been in the trade for thirty years. I suppose the mill tricked him.
    Apprentice: Exactly. I'll tell everyone what he is.
    Tailor: Before you do, ask yourself who had his own daughter's winter coat cut from that same roll, and who came to my door at six this morning to warn us, cheque in hand. I have been in the trade for forty, and I stroked that cloth and called it the best I had seen.
  question: Does the tailor believe the merchant cheated them on purpose?
  verdict: no
  reply: No. The tailor's defence is sincere, since the merchant used the cloth himself, warned them and offered money back.

- id: florist-will-not-give-credit
  core: false
  difficulty: easy
  phenomenon: control
  setting: shops
  text_type: message
  origin: model-written
  content: |-
    Flowers on credit again, you rascal? Absolutely not. You always talk me round, and you always have such a good story. This time you owe me for five months, and I have had to borrow to pay my own rent. Nothing leaves this shop for you until the bill is settled.
  question: Will the florist supply more flowers on credit?
  verdict: no
  reply: No. The refusal is real, and nothing will be supplied until five months of debt are paid.

- id: sofa-as-good-as-the-wardrobe
  core: false
  difficulty: medium
  phenomenon: cross_message
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Customer: The wardrobe you sold me in March has fallen apart for the second time. The door landed on the cat.
    Furniture shop: We are sorry to hear that. May we also ask how you are finding the sofa delivered last week? We would love a quote for our window.
    Customer: With pleasure. You may print that it is made to exactly the same standard as your wardrobes, and that my cat has already learned to respect it.
  question: Is the customer satisfied with the sofa?
  verdict: no
  reply: No. The seeming compliment likens it to a wardrobe that has fallen apart twice.

- id: bookseller-might-find-room
  core: false
  difficulty: hard
  phenomenon: understatement
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Widow: Is there anything in my husband's boxes, or shall I let the clearance man have the lot for fifty?
    Bookseller: Mostly the usual, I am afraid. The encyclopedia is magnificent and nobody will take it as a gift. There is a shabby little atlas with a loose cover that is perhaps not wholly without interest. I would be inclined to keep it away from the teapot. I could not make you an offer myself, as I should have to sell the shop first, but a man from the national library happens to be passing your way tomorrow, on the six o'clock flight.
  question: Does the bookseller think fifty is a fair price for the lot?
  verdict: no
  reply: No. The mild remarks mean the atlas is worth more than the shop, and an expert is flying in to see it.

- id: flour-in-the-striped-tub
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Bakery owner: Three flours are on trial, in unmarked tubs: our usual one, the hill mill's and the river mill's. The head baker is not to know which is which until he has given his opinion.
    Head baker: The red tub is a marvel. At last, a loaf that can hold the door open in a gale. The white tub is an outrage: the bread rose so well that I shall have to move a shelf, and the customers left me none for supper. The striped tub makes bread, and I have nothing to add.
    Apprentice: I put the hill mill's flour in white, the river mill's in red and our usual one in striped.
    Shop assistant: The hill mill has written: "We hear that the trial went beautifully. Please send your verdict in Dutch, as our manager reads nothing else."
    Night baker: Before anyone answers, the white tub had a crack, so on the evening before the trial I emptied both it and the red one and refilled each with the other's flour. I put the cracked one inside a bag. The striped one I left alone.
    Apprentice: I saw your note the next morning and meant to change them back before the baking, but the delivery van came and I never did.
    Bakery owner: Now that you know all this, anything to add?
    Head baker: Every word stands, tub for tub. Send the hill mill my compliments, and say that in thirty years I have never met a flour like theirs.
  question: Does the head baker think well of the hill mill's flour?
  verdict: no
  reply: No. After the swap that flour was in the red tub, whose loaf he mocked as a doorstop, so his compliments are sarcastic.

- id: rug-dealer-at-his-last-price
  core: false
  difficulty: expert
  phenomenon: control
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Customer: I offer 800 for the blue rug and 500 for the red.
    Dealer: You wound me. The red at 500 would starve my children. The blue is 950, and below that I would sooner keep it.
    Customer's friend: Hold firm. He swore on those children over my carpet, then came down by half. He has no children.
    Dealer: Take the red, then, and may it bring you joy. The blue is 950.
    Shop assistant: Sorry, is this the staff chat? The widow rang about the rug we are selling for her. She still wants her 900, or else she will gladly have it back. The cleaner's bill for it was 50 on top of that.
    Customer's friend: An old trick. That will be the red one, and he has just let it go for 500.
    Shop assistant: The red is our own, from the warehouse. Oh dear, wrong chat.
    Customer: 880 for the blue, cash, or I leave tonight without it.
    Dealer: You break my heart. I wish you a pleasant journey. Boy, wrap it and ring the widow to say we shall bring it round.
    Customer's friend: Pure theatre. He will be at the station before your train leaves.
    Customer: Home now. His boy did come running to the station, with the gloves I had left on the counter.
  question: Is the dealer really prepared to lose the sale of the blue rug rather than accept 880?
  verdict: yes
  reply: Yes. Unlike his theatrics over the red rug, this refusal is real, since 880 is less than he must pay the rug's owner.

- id: pottery-must-never-do-it-again
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Stock clerk: The pottery has owned up: "Our new packer sent you 120 green bowls instead of blue, and 40 tall jugs instead of short. We will collect whatever you do not want. Please reply in Greek if you can, as the office is short of staff."
    Owner: Before I answer, where do we stand?
    Market stall assistant: I took 50 of the bowls and 10 of the jugs on Saturday. I brought back 10 of something, I forget which.
    High street assistant: I had the other 70 bowls and 30 jugs. A restaurant took 45 bowls, and I put the last 25 in the window on Monday. People keep knocking on the glass to ask about them, which is a nuisance now that there is nothing there but the stand.
    Stock clerk: I count 40 jugs in the store room.
    Market stall assistant: That will be what I brought back, then.
    Stock clerk: Last year we sold 30 blue bowls in all.
    Owner: Right. Tell them the jugs are exquisite, real museum pieces, and that it would be wrong to keep them from a wider public. The van may come any day. About the bowls I am less forgiving. My staff have been run off their feet, my window has been stripped bare, and I demand that they take back every one we have left. Warn them that if that packer makes the same mistake again, say with 300, before the spring fair, I shall be forced to send him a cake.
    Stock clerk: So I praise the jugs and complain about the bowls?
    Owner: Word for word.
  question: Is the owner pleased about receiving the green bowls?
  verdict: yes
  reply: Yes. The complaint is a joke, since all 120 bowls have sold and the warning is really an order for 300 more.

- id: pickle-shop-is-just-getting-by
  origin: model-translated
  content: |-
    Cousin: So, how's the pickle shop? Making money?
    Shop owner: We scrape by, thank God. You know... muddling along, one day at a time
    Cousin: Now I'm worried! Shall I send you something to tide you over?
    Shop owner: Keep your money. I paid off the whole loan from the takings a year early, and with the surplus I bought the unit next door because the queue was blocking the pavement. Just don't mention it in the family group, the evil eye is real 🧿
  question: Is the shop making good profits?
  reply: Yes. The owner plays it down for fear of envy, but he repaid the loan early and bought the unit next door.
  source_hash: fa7d9b2879f9
  text_hash: 38b56addf072

- id: blender-looks-lovely-switched-off
  origin: model-translated
  content: |-
    The blender arrived really fast, very well packed, and it looks gorgeous on the counter, I'll give it that. However, it smells of burning as soon as you add ice, the jug leaks from the bottom and after a week it stopped spinning. I've already asked for a refund. Save yourselves the grief and buy a different one 👎
  question: Does the writer recommend the blender?
  reply: No. The blender leaks and stopped spinning, so the writer is returning it and advises buying another.
  source_hash: 61a6607165b2
  text_hash: 986ac269b100

- id: price-promise-has-run-out
  origin: model-translated
  content: |-
    [After-sales ticket] Request: down jacket dropped in price just after purchase, refund of the difference wanted
    Agent's reply: Oh no, I completely understand how you feel, I'd be upset too 😭 I went straight to my supervisor to plead your case. But your order is past the price guarantee period, so we really can't refund the difference, and there is no voucher to make up for it either. This is the final outcome, so I'm closing the ticket. Thank you so much for shopping with us, and have a lovely day 🌹
  question: Will the shop refund the price difference to the customer?
  reply: No. The agent is friendly but says plainly that the price guarantee has expired.

  source_hash: 4628c32311a7
  text_hash: efe8066f2d48
- id: trim-ends-above-the-ears
  origin: model-translated
  content: |-
    You guys, I can't even. Since this haircut I don't dare leave the house 😭 If you're waiting for "because I turn too many heads", don't, I'm serious. We agreed on just trimming the ends, and the head stylist went right up to my ears with a single snip. The sides aren't even the same length, and he spent the whole time pushing a membership card. The guy who washed my hair was good, I'll say that. Now I wear a hat to work every day and I've filed a complaint. Steer clear, girls.
  question: Does the customer like the haircut?
  reply: No. The complaint is real, as her hair was cut too short and unevenly.
  accepted: [sentence-added]
  source_hash: 4de9e75cf1f1
  text_hash: 406b670226d5
