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
