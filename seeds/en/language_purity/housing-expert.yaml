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
