- id: florist-has-no-tulips
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: shops
  text_type: message
  origin: model-written
  content: |-
    Good morning from the flower shop. The tulips you picked for your mother arrived drooping, so we are making her bouquet of sunflowers, your second choice. Our rider will ring her bell at 14:10. We had told you 12:30, but he has a puncture to mend first.
  question: Which flowers will be in the bouquet, and at what time will it be delivered?
  answer: [term: sunflower, time: 14:10]
  wrong: [term: tulip, time: 12:30]
  terms:
    sunflower: [sunflower]
    tulip: [tulip]
  reply: The bouquet of sunflowers will be delivered at 14:10.

- id: half-price-follows-the-forecast
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: shops
  text_type: notice
  origin: model-written
  content: |-
    Staff: this week's half-price offer was planned for sandals, but with snow forecast it will be on boots. Build the pile in aisle F5. The plan pinned up in the staff room shows F9, where the floor is being relaid. The slippers in aisle G4 have their own offer, a third off, and that carries on as usual.
  question: Which goods will be sold at half price, and in which aisle?
  answer: [term: boots, code: F5]
  wrong: [term: sandals, code: F9]
  terms:
    boots: [boots, boot]
    sandals: [sandals, sandal]
  reply: Boots will be sold at half price in aisle F5.

- id: trout-will-keep-if-smoked
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: shops
  text_type: voicemail
  origin: model-written
  content: |-
    Fishmonger here, about the trout for your party. You ordered them fresh, but nothing will be landed that week. I offered frozen, and your wife said she would sooner cancel, so we settled on smoked. She also raised the order from 12 fish to 20, then rang back once the neighbours had declined. It is 16 now, and I have written that in ink.
  question: In what state will the trout be supplied, and how many?
  answer: [term: smoked, number: 16]
  wrong: [term: fresh, term: frozen, number: 12, number: 20]
  terms:
    smoked: [smoked]
    fresh: [fresh]
    frozen: [frozen]
  reply: The fishmonger will supply 16 smoked trout.

- id: loyalty-gift-falls-a-tier
  core: false
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: letter
  origin: model-written
  content: |-
    Dear customer, we wrote that your 340 points had earned you a suitcase. Our gifts are a suitcase from 300 points, a frying pan from 250 and an umbrella below that. You then returned a lamp, which took off 110, and we wrote again promising the umbrella. However, the lamp was faulty, and for faulty goods we take off nothing. On checking, we also found that the 70 points for your curtains had been credited twice, and have removed the duplicate. Your gift follows the corrected balance, which claiming it does not reduce.
  question: Which gift will the customer receive, and how many points is the balance?
  answer: [term: frying_pan, number: 270]
  wrong: [term: suitcase, term: umbrella, number: 340]
  computed: [number]
  terms:
    frying_pan: [frying pan, pan, skillet]
    suitcase: [suitcase, luggage]
    umbrella: [umbrella]
  reply: The customer will receive a frying pan, and the balance is 270 points.

- id: auction-underbidder-steps-up
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    You left bids on two lots, wanting only one: the harp if you could get it, otherwise the violin. The harp went to a dealer for 450, above your limit, and we invoiced you 380 for the violin. The dealer has failed to pay. In that event a lot passes to the next bidder at that bidder's own figure, and any fallback purchase is cancelled. A collector had bid 430, but he withdrew before the hammer fell, so his bid does not count. Your 410 was the only other. Our porter's message that nothing had changed was sent before all this.
  question: Which instrument will the customer get, and at what price?
  answer: [term: harp, number: 410]
  wrong: [term: violin, number: 380]
  terms:
    harp: [harp]
    violin: [violin, fiddle]
  reply: The customer will get the harp at a price of 410.
