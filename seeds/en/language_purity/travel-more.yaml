- id: riverboat-berth-swings
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    We have not even sailed yet and I already like this riverboat company. They rang to admit that the cabin I had booked has a leak, and I will be sleeping in a hammock on deck. Without my asking, they cut the fare from 50 to 35. They are even lending me a mosquito net.
  question: What will the traveller sleep in, and what is the fare?
  answer: [term: hammock, number: 35]
  wrong: [term: cabin, number: 50]
  terms:
    hammock: [hammock]
    cabin: [cabin, stateroom]
  reply: The traveller will sleep in a hammock, and the fare is 35.

- id: cruise-calls-at-the-island
  core: false
  difficulty: medium
  phenomenon: refused_change
  setting: travel
  text_type: letter
  origin: model-written
  content: |-
    Dear passengers, ice has closed the approach to the glacier, so our shore excursion will visit an island instead. It also comes forward from Wednesday to Tuesday. Some of you have signed a petition asking for the volcano on Friday. The captain has read it with sympathy, but we do not carry the fuel. Binoculars can be borrowed from the purser.
  question: What will the excursion visit, and on which day of the week?
  answer: [term: island, weekday: tue]
  wrong: [term: glacier, term: volcano, weekday: wed, weekday: fri]
  terms:
    island: [island, isle, islet]
    glacier: [glacier]
    volcano: [volcano]
  reply: The excursion will visit an island on Tuesday.

- id: lodge-sends-the-sledge
  core: false
  difficulty: medium
  phenomenon: computed
  setting: travel
  text_type: message
  origin: model-written
  content: |-
    Greetings from the mountain lodge. We said that a tractor would fetch you from the station at 15:20. Your train has been retimed, so the pick-up will be half an hour later. And with the snow this deep, look out for a sledge instead. The driver will have furs for your knees. Supper is served whenever you get here.
  question: What will fetch the guests from the station, and at what time?
  answer: [term: sledge, time: 15:50]
  wrong: [term: tractor, time: 15:20]
  computed: [time]
  terms:
    sledge: [sledge, sleigh, sled]
    tractor: [tractor]
  reply: A sledge will fetch the guests from the station at 15:50.

- id: voucher-spent-on-the-outward-leg
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: travel
  text_type: email
  origin: model-written
  content: |-
    Your return leg was booked by coach, at 90. You asked to switch to the night train, at 130, or to the plane, at 110, if your voucher could be used on it; without the voucher you did not want to fly at any price. The voucher is valid on any flight and has not expired. I had therefore begun issuing the air ticket when I saw that the voucher was redeemed for your outward journey, and it works only once. The airline offered to match the price anyway. I have followed your instructions to the letter, and there were berths left.
  question: How will the customer travel back, and at what price?
  answer: [term: train, number: 130]
  wrong: [term: coach, term: plane, number: 90, number: 110]
  terms:
    train: [train, rail, sleeper]
    coach: [coach, bus]
    plane: [plane, airplane, aeroplane, by air, flight]
  reply: The customer will travel back by night train at a price of 130.

- id: campsite-review-edited-thrice
  core: false
  difficulty: hard
  phenomenon: revert
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    We booked 4 nights on a pitch by the pond. Days before leaving, we were told it was flooded and were moved to the hill, with our stay stretched to 7 nights as an apology.
    Edit: they now offer the forest, which we have accepted.
    Edit: the pond has drained. They offered our old pitch back if we gave up all the free nights, or the one they had first moved us to if we gave up just two of them. The forest is closed for fire risk. We refuse to lose every free night, so we took the other offer.
  question: Where will the reviewer camp, and for how many nights?
  answer: [term: hill, number: 5]
  wrong: [term: pond, term: forest, number: 4, number: 7]
  computed: [number]
  terms:
    hill: [hill, hillside, hilltop]
    pond: [pond]
    forest: [forest, woods]
  reply: The reviewer will camp on the hill for 5 nights.
