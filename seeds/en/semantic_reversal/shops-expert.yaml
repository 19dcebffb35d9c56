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
    Shop assistant: The hill mill has written: "We hear that the trial went beautifully. Please send your verdict in German, as our manager reads nothing else."
    Night baker: Before anyone answers, the white tub had a crack, so on the evening before the trial I emptied both it and the red one and refilled each with the other's flour. I put the cracked one inside a bag. The striped one I left alone.
    Apprentice: I saw your note the next morning and meant to change them back before the baking, but the delivery van came and I never did.
    Bakery owner: Now that you know all this, anything to add?
    Head baker: Every word stands, tub for tub. Send the hill mill my compliments, and say that in thirty years I have never met a flour like theirs.
  question: Does the head baker think well of the hill mill's flour?
  verdict: no
  reply: No. After the swap that flour was in the red tub, whose loaf he mocked as a doorstop, so his compliments are sarcastic.
