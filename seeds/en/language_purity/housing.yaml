- id: chimney-sweep-key-in-basket
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: housing
  text_type: message
  origin: model-written
  content: |-
    The chimney sweep was coming on Wednesday, but his van has broken down and he will now come on Saturday. I meant to leave him the key under the flowerpot. The wind keeps knocking that over, so I will put it in the basket by the door instead.
  question: On which day of the week is the chimney sweep coming, and where will the key be?
  answer: [term: basket, weekday: sat]
  wrong: [term: flowerpot, weekday: wed]
  terms:
    basket: [basket, hamper]
    flowerpot: [flowerpot, flower pot, plant pot, pot, planter]
  reply: The chimney sweep is coming on Saturday, and the key will be in the basket by the door.

- id: garden-wall-third-thoughts
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    Dear neighbour, the wall between our gardens will be built of brick after all this dithering. Stone, our first idea, cost far too much, and you have since talked me out of the concrete I chose next. The mason had offered to start on 4 March, then moved to 18 March. He asked yesterday about slipping to 29 March, but I held him to his word and he gave way. Do tie back your roses.
  question: What will the wall be built of, and on what date does the work start?
  answer: [term: brick, date: 03-18]
  wrong: [term: stone, term: concrete, date: 03-04, date: 03-29]
  terms:
    brick: [brick, brickwork]
    stone: [stone]
    concrete: [concrete]
  reply: The wall will be built of brick, and the work starts on 18 March.

- id: landlord-has-no-say-on-dates
  core: true
  difficulty: hard
  phenomenon: refused_change
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    As the old tenant, I was to leave you the wardrobe, which the landlord had approved, and hand over the keys on 10 May. You asked for the piano instead, and for three days' delay. I agreed to both, subject to the landlord, who has the last word on anything left behind but none on our dates. He has now written to reject both requests and to name 20 May, adding that he would not mind a desk staying. I have no wish to part with mine, so what he had approved at the outset stays. On the date, our own agreement stands.
  question: Which piece of furniture will be left for the new tenant, and on what date will the keys be handed over?
  answer: [term: wardrobe, date: 05-13]
  wrong: [term: piano, term: desk, date: 05-10, date: 05-20]
  computed: [date]
  terms:
    wardrobe: [wardrobe, closet, cupboard, armoire, cabinet]
    piano: [piano]
    desk: [desk]
  reply: The wardrobe will be left, and the keys will be handed over on 13 May.

- id: tenant-gets-a-bathtub
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    Dear tenant, you will be glad to hear that I am putting a bathtub into your bathroom. The shower I mentioned when you signed would have needed a new pump. The plumber cannot keep 8 February, as he has sprained his wrist. He will come on 17 February, and the water will be off until evening.
  question: What will be installed in the flat, and on what date is the plumber coming?
  answer: [term: bathtub, date: 02-17]
  wrong: [term: shower, date: 02-08]
  terms:
    bathtub: [bathtub, tub, bath]
    shower: [shower]
  reply: The plumber is coming on 17 February to install a bathtub.

- id: stairwell-colour-survives-a-motion
  core: false
  difficulty: medium
  phenomenon: refused_change
  setting: housing
  text_type: minutes
  origin: model-written
  content: |-
    The residents confirmed yellow for the stairwell, in place of the grey in the agent's estimate. A motion for purple, moved with feeling by the top floor, found no seconder. The painters had been booked for 10 April, but can now start on 3 April, which was accepted. The ground floor's request to wait until 24 April was turned down. Prams must be out of the hall before work begins.
  question: What colour will the stairwell be painted, and on what date do the painters start?
  answer: [term: yellow, date: 04-03]
  wrong: [term: grey, term: purple, date: 04-10, date: 04-24]
  terms:
    yellow: [yellow]
    grey: [grey, gray]
    purple: [purple, violet]
  reply: The stairwell will be painted yellow, starting on 3 April.

- id: silence-counts-as-consent-for-one
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: housing
  text_type: letter
  origin: model-written
  content: |-
    Dear tenant, your lease gave you the garage, at a total rent of 690. I wrote proposing that you take the shed instead. Separately, I proposed that the rent go to 720. Under the lease, a change of rent stands unless you object within a month, whereas a change of storage needs your signature. You sent nothing for six weeks. Yesterday you wrote objecting to the rent and enclosing the storage form, signed, for which there is no deadline. My agent's circular about 750 went to you in error.
  question: Which storage space does the tenant now have, and what is the total rent?
  answer: [term: shed, number: 720]
  wrong: [term: garage, number: 690, number: 750]
  terms:
    shed: [shed, outbuilding, hut]
    garage: [garage]
  reply: The tenant now has the shed, and the total rent is 720.

- id: trunks-wait-for-the-crates
  core: false
  difficulty: expert
  phenomenon: revert
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Landlord: The new tenant's trunks arrive on Monday and will be stored in the attic. The departing tenant's crates will be collected two days after that.
    Caretaker: The ladder up there is rotten. I have cleared the cellar for the trunks instead.
    Landlord: Good, do that.
    Carrier: Our van is off the road, so the delivery slips to Tuesday. The collection is another firm's job and is not affected.
    Departing tenant: My crates are in the way on the landing. Could they take the space you cleared?
    Landlord: They can. The trunks will go in the stable, then.
    Caretaker: I have found mice in the straw, and the trunks are full of wool blankets. On the bright side, the ladder has been mended.
    New tenant: Then please go back to the earlier plan.
    Landlord: Do you mean the one I announced at the start?
    New tenant: I could never carry them down that ladder. I mean the caretaker's idea, even if I have to wait until the space is empty.
    Landlord: Very well. The trunks will come the day after the crates leave.
    Departing tenant: My firm has just postponed by two days. Sorry, I misread: it is the invoice that comes two days late. The collection is only one day later than planned.
    Carrier: We can follow that, with the gap the landlord asked for.
  question: Where will the new tenant's trunks be stored, and on which day of the week will they arrive?
  answer: [term: cellar, weekday: fri]
  wrong: [term: attic, term: stable, weekday: mon, weekday: tue]
  computed: [weekday]
  terms:
    cellar: [cellar, basement, vault]
    attic: [attic, loft, garret]
    stable: [stable, stall, barn]
  reply: The new tenant's trunks will arrive on Friday and be stored in the cellar.

- id: courtyard-fund-buys-a-gate
  core: false
  difficulty: expert
  phenomenon: computed
  setting: housing
  text_type: minutes
  origin: model-written
  content: |-
    Meeting of the owners of the twelve flats.
    The chair recalled that last year's meeting had voted for a fence round the bins, at 3600, or 300 a flat. The levy for the roof is a separate matter and remains 500 a flat.
    The second floor proposed a bench under the lime tree instead, at 1800, or 150 a flat. The top floor proposed a gate for the passage, at 3000. Under the house rules, an earlier decision can be replaced only with the votes of two thirds of all the flats.
    The bench received seven votes. Its proposer, noting that this was a majority, thanked the meeting and left to catch a train, handing her proxy to the chair with instructions to oppose everything else. The top floor's proposal then received seven votes from the room. The secretary asked whether to count the note from the nurse, who was on night duty, supporting that proposal and no other. The chair ruled that written votes are valid and that the nurse's flat had not otherwise voted. The chair cast the proxy as instructed.
    The treasurer said that the town pays a quarter of anything that improves security, and has confirmed that of the three schemes only the one for the passage qualifies. The two shops on the street side own no flats and pay nothing. The ground floor asked that its two flats be excused, as they have their own front doors and never use the yard or the passage. This was granted, the rest to share the cost equally. A similar plea from the top floor, on the ground of having had the idea, was not.
  question: What will the owners now buy, and how much will each paying flat contribute to it?
  answer: [term: gate, number: 225]
  wrong: [term: fence, term: bench, number: 300, number: 150]
  computed: [number]
  terms:
    gate: [gate, door]
    fence: [fence, fencing]
    bench: [bench]
  reply: The owners will buy a gate for the passage, and each paying flat will contribute 225.

- id: bees-and-wasps-mixed-up
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Agent: The beekeeper comes on Monday to take the swarm out of the garage. The pest man deals with the wasps in the chimney on Wednesday, and needs no help from us.
    Tenant: I sent photographs of both, and the beekeeper says that you have them the wrong way round. The ones by the car are wasps.
    Agent: Then each goes to the other's spot and keeps his own day.
    Beekeeper: I cannot work until two days after any spraying, wherever it is. Put me down for Friday.
    Tenant: The bees have just left in a cloud and settled on the balcony.
    Pest man: I can come a day sooner than booked.
    Agent: Please do. Beekeeper, come as soon as your rule allows.
    Tenant: They are off again, back where they were!
    Neighbour: No, I watched them. What went in there was a second swarm, my own, and I have already coaxed it home. Yours have not stirred since their first move.
  question: Where will the beekeeper collect the bees, and on which day of the week?
  answer: [term: balcony, weekday: thu]
  wrong: [term: garage, term: chimney, weekday: mon, weekday: fri]
  computed: [weekday]
  terms:
    balcony: [balcony, terrace, veranda]
    garage: [garage]
    chimney: [chimney, flue]
  reply: The beekeeper will collect the bees on the balcony on Thursday.

- id: tiler-waits-for-the-flood-test
  origin: model-translated
  content: |-
    Foreman: The tiler was going to do the bathroom first, ma'am, but it didn't pass the flood test and the tanking has to be redone. He'll start with the kitchen, where the keying and screeding are all finished
    Owner: Fine 😮‍💨 Still on site Tuesday?
    Foreman: He hasn't finished grouting at his last job, so he's on site Friday instead. Tap "Approve Change" under "Stage Sign-off", it doesn't count as an extra
    Owner: Done. Don't leave me any hollow tiles
  question: Which room will the tiler do first, and on which day will he start?
  terms:
    kitchen: [kitchen]
    bathroom: [bathroom, toilet, washroom, restroom]
  reply: The tiler will start with the kitchen on Friday.
  source_hash: 71807b7cddd4
  text_hash: 75b170e55c8a
