- id: old-ledgers-go-back-down
  core: true
  difficulty: hard
  phenomenon: revert
  setting: work
  text_type: minutes
  origin: model-written
  content: |-
    The office manager had first arranged for the old ledgers to be stored in the cellar. The porters were booked to carry them on Monday. When damp was reported on the walls, the attic was chosen instead. That meant borrowing a hoist, which pushed the job to Thursday. The surveyor has since traced the damp to a spilled mop bucket, and warns that the roof beams would never bear the weight. The meeting therefore withdrew the change of storage place. A proposal to restore the original day as well was dropped, as the porters have taken other work for it.
  question: Where will the ledgers be stored, and on which day will they be moved?
  answer: [term: cellar, weekday: thu]
  wrong: [term: attic, weekday: mon]
  terms:
    cellar: [cellar, basement]
    attic: [attic, loft, garret]
  reply: The ledgers will be moved to the cellar on Thursday.
