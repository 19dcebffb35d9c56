- id: water-off-sooner-than-posted
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: housing
  text_type: notice
  origin: model-written
  content: |-
    The water will be off throughout the building on Monday while the main valve is replaced. Our earlier notice said Thursday, but the leak has worsened and the plumber will not wait. Please fill a few bottles on Sunday night. The stairs will be washed on Wednesday as usual.
  question: On which day of the week will the water be off?
  answer: [weekday: mon]
  wrong: [weekday: thu, weekday: sun, weekday: wed]

- id: tenant-asks-for-one-more-month
  core: true
  difficulty: medium
  phenomenon: refused_change
  setting: housing
  text_type: letter
  origin: model-written
  content: |-
    Dear tenant, when you gave notice, we agreed that you would hand back the keys on 31 August. You have since asked to stay until 15 September or, failing that, until 6 September. I put both requests to the owner, who is sympathetic but has already signed with a family arriving on 3 September and cannot grant either. Your deposit will be returned by 20 September.
  question: On what date must the tenant hand back the keys?
  answer: [date: 08-31]
  wrong: [date: 09-15, date: 09-06, date: 09-03, date: 09-20]

- id: repair-fund-casting-vote
  core: true
  difficulty: hard
  phenomenon: refused_change
  setting: housing
  text_type: minutes
  origin: model-written
  content: |-
    The fund covers one job this year. Members had previously chosen the roof. A motion to do the windows instead was carried by five votes to four. An amendment in favour of the boiler was withdrawn. The treasurer then pointed out that one supporter of the motion was a tenant, and that only owners may vote. That vote was struck out. Under the rules a tied motion fails, and under last meeting's resolution, if the earlier choice is upheld but no builder has yet quoted for it, the money goes to the lift. The secretary reported that no quotation of any kind had arrived.
  question: What will the fund be spent on this year?
  answer: [term: lift]
  wrong: [term: roof, term: windows, term: boiler]
  terms:
    roof: [roof, rooftop, roofing]
    windows: [windows, window]
    boiler: [boiler, furnace, heating]
    lift: [lift, elevator]
