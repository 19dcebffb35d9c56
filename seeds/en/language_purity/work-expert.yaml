- id: farewell-gift-needs-two-signatures
  core: false
  difficulty: expert
  phenomenon: refused_change
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Workshop owner: The retiring foreman will get a clock, and the retiring bookkeeper a rug. His presentation is on 12 November, and hers is eight days later. While I am away, a change counts only if both the deputy and the treasurer approve it.
    Apprentice: His house is full of things that tick. Could he have an armchair?
    Deputy: Approved.
    Treasurer: Approved, though it empties the fund.
    Upholsterer: I need more time for that. Could his presentation be on 16 November?
    Deputy: Fine by me.
    Treasurer: And by me. Hers stays where it was.
    Storekeeper: She tells me she has nowhere to lay hers, and he admired it in the shop. Why not exchange the two gifts?
    Treasurer: It costs nothing, so I approve.
    Deputy: I will approve if his initials have not been carved yet.
    Upholsterer: I have not touched the wood. I passed the frame to the carver last week.
    Storekeeper: Splendid, I shall change the labels. I also propose moving his presentation to three days after hers.
    Deputy: I approve the date.
    Treasurer: I am away then, so I do not. Three days before hers would get my approval.
    Deputy: Mine too.
    Carver: Catching up on all this. I cut both letters on the day the frame reached me, well before anyone spoke of an exchange, and they look very handsome.
    Apprentice: Could we at least hold both presentations together, on her day?
    Treasurer: Gladly.
    Deputy: Each deserves a day of their own, so not with my approval.
  question: What gift will the foreman receive, and on what date?
  answer: [term: armchair, date: 11-17]
  wrong: [term: clock, term: rug, date: 11-12, date: 11-16]
  computed: [date]
  terms:
    armchair: [armchair, chair, easy chair, seat]
    clock: [clock, watch, timepiece]
    rug: [rug, carpet, mat]
  reply: The foreman will receive an armchair on 17 November.

- id: pump-washers-from-abroad
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Maintenance chief: Order washers for the dye-house pumps: 48, in rubber. That is six for each of the eight pumps. The boiler's gaskets are a separate order, in copper.
    Buyer: The maker has answered, and I forward it whole: "Rubber swells in your new solvent. We can offer leather, which stands the solvent but no heat above sixty degrees, or cork, which stands both but cannot go in a pump that runs backwards. Our export desk is closed for the holidays and I am only the engineer, so please answer in Swedish."
    Maintenance chief: One material for all the pumps, please, and the cheaper if both will do.
    Buyer: The cheaper is the one that dislikes heat.
    Shift leader: Our liquor never goes above fifty-five.
    Buyer: Then that settles it.
    Night foreman: In production, no. But every weekend I flush all the lines with water just off the boil.
    Shift leader: And does pump three not run in reverse, to drain the vat?
    Fitter: It did. It is one of the two that we scrapped last month. None of the others can.
    Maintenance chief: I had forgotten those two, and my count included them. Correct it.
    Fitter: One new pump has been installed since, which your count did not include. It turns one way only and takes eight washers.
    Storekeeper: I have a dozen in stock. Shall I knock those off?
    Buyer: What are they made of?
    Storekeeper: The same as we have always used.
    Maintenance chief: Then draw your own conclusion. Order exactly what the pumps need.
    Night foreman: I could give up the hot flush, if it saves money.
    Maintenance chief: You could not, as the insurers insist on it.
  question: Which material will the washers be made of, and how many will be ordered?
  answer: [term: cork, number: 44]
  wrong: [term: rubber, term: leather, number: 48]
  computed: [number]
  terms:
    cork: [cork]
    rubber: [rubber]
    leather: [leather]
  reply: The order will be for 44 cork washers.

- id: director-answers-from-a-train
  core: false
  difficulty: expert
  phenomenon: corrected_correction
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Assistant: The booking for tomorrow's advertisement shoot is a parrot, in studio M5. The catalogue shoot, with the cat, is in N6.
    Photographer: First request: may we use a peacock instead?
    Electrician: Second request: may we move the advertisement to M8, where the lights are better?
    Stylist: Third request: forget birds and use a monkey, in N3, which has the jungle backdrop.
    Director: Yes to the last one, no to the one before it.
    Assistant: So I shall book the monkey and the jungle.
    Director: Hold on, I am on a train and messages reach me in dribs and drabs. When I wrote that, I had received only two requests, and the stylist's was not among them. My answers stand for the ones I meant. The stylist's I refuse.
    Photographer: Then I have lost my peacock?
    Director: I am afraid so. No, wait: my telephone shows the electrician's above yours, so for me yours was the last. But now that I read his properly, he is right about the lights, and I reverse my answer to him.
    Animal handler: Any bird of mine is fine next door to the cat, though not in the same studio.
    Assistant: The catalogue is not moving, so that is no obstacle.
  question: Which animal will appear in the advertisement, and in which studio will it be shot?
  answer: [term: peacock, code: M8]
  wrong: [term: parrot, term: monkey, code: M5, code: N3]
  terms:
    peacock: [peacock, peafowl]
    parrot: [parrot]
    monkey: [monkey, ape]
  reply: The advertisement will be shot with a peacock in studio M8.
