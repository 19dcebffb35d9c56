- id: old-ledgers-go-back-down
  core: true
  difficulty: hard
  phenomenon: revert
  setting: work
  text_type: minutes
  origin: model-written
  content: |-
    The office manager had first arranged for the old ledgers to be stored in the cellar. The porters were booked to carry them on Monday. When damp was reported on the walls, the attic was chosen instead. That meant borrowing a hoist, which pushed the job to Thursday. The surveyor has since traced the damp to a spilled mop bucket, and warns that the roof beams would never bear the weight. The meeting therefore withdrew the change of storage place. A proposal to restore the original day as well was dropped, as the porters have taken other work for it.
  question: Where will the ledgers be stored, and on which day of the week will they be moved?
  answer: [term: cellar, weekday: thu]
  wrong: [term: attic, weekday: mon]
  terms:
    cellar: [cellar, basement]
    attic: [attic, loft, garret]
  reply: The ledgers will be moved to the cellar on Thursday.

- id: night-shift-collects-gloves
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: work
  text_type: notice
  origin: model-written
  content: |-
    Night shift: the supplier has run out of the aprons we announced, so this month you will be issued with gloves. Collect them from locker C14 when you clock in. Ignore the poster that sends you to A6, whose hinge has rusted solid. Sign the sheet on the nail.
  question: What will the night shift be issued with, and from which locker?
  answer: [term: gloves, code: C14]
  wrong: [term: apron, code: A6]
  terms:
    gloves: [gloves, glove, mitten]
    apron: [apron]
  reply: The night shift will be issued with gloves from locker C14.

- id: foundry-writes-about-the-vat
  core: true
  difficulty: medium
  phenomenon: quoted_request
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Forwarding this from the foundry abroad, which is making our new vat:
    "We cannot get the steel you ordered, so, as agreed by telephone, we are making it in copper. Delivery will be on 19 June. Please strike 5 June from the contract, as the hammering is done by hand. Our only translator has left us, so kindly write any reply in Italian."
    I have told the cheese room to clear a corner.
  question: Which metal will the vat be made of, and on what date will it be delivered?
  answer: [term: copper, date: 06-19]
  wrong: [term: steel, date: 06-05]
  terms:
    copper: [copper]
    steel: [steel]
  reply: The vat will be made of copper and delivered on 19 June.
