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
