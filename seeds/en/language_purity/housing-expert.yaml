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
    New tenant: I could never carry them down that ladder. I mean the one that replaced it, even if I have to wait until the space is empty.
    Landlord: Very well. The trunks will come the day after the crates leave.
    Departing tenant: My firm has just postponed by two days. Sorry, I misread: it is the invoice that comes two days late. The collection is only one day later than planned.
    Carrier: We can follow that, with the gap the landlord asked for.
  question: Where will the new tenant's trunks be stored, and on which day will they arrive?
  answer: [term: cellar, weekday: fri]
  wrong: [term: attic, term: stable, weekday: mon, weekday: tue]
  computed: [weekday]
  terms:
    cellar: [cellar, basement, vault]
    attic: [attic, loft, garret]
    stable: [stable, stall, barn]
  reply: The new tenant's trunks will arrive on Friday and be stored in the cellar.
