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
