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

- id: flat-viewing-after-the-nap
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: housing
  text_type: voicemail
  origin: model-written
  content: |-
    Hi, it's the letting agent. I know we said 14:00 for the viewing today, but the current tenant works nights and has asked us not to ring the bell before 16:30. I've got another client first, so I'll meet you at the street door at 17:15. Bring some proof of identity.
  question: At what time is the viewing?
  answer: [time: 17:15]
  wrong: [time: 14:00, time: 16:30]

- id: two-meters-two-readers
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Caretaker: The gas meter will be read on Tuesday at 8:30 and the electricity meter on Thursday at 13:15.
    Tenant: I'm never home in the afternoon. Can that one be changed?
    Caretaker: They can do Friday at 7:45.
    Tenant: Perfect. Could the other come then too?
    Caretaker: Different company, I'm afraid. Their only alternative is Wednesday at 15:00.
    Tenant: Then leave it, for the same reason.
  question: On which day of the week and at what time will the gas meter be read?
  answer: [weekday: tue, time: 08:30]
  wrong: [weekday: thu, weekday: fri, weekday: wed, time: 13:15, time: 07:45, time: 15:00]

- id: rent-offer-lapses-unsigned
  core: false
  difficulty: hard
  phenomenon: refused_change
  setting: housing
  text_type: letter
  origin: model-written
  content: |-
    In the spring we gave notice that your monthly rent would rise from 780 to 840 euros. You proposed 800. We offered 815, on condition that you signed a longer lease by the end of last month. You returned the lease in time, but with the clause on its length struck out, which we told you at once we could not treat as acceptance. That offer has lapsed, and our notice takes effect. Your bank's standing order for 815 should be amended. The 865 mentioned by our receptionist includes a parking space, which you do not rent.
  question: How many euros a month is the tenant's rent from now on?
  answer: [number: 840]
  wrong: [number: 780, number: 800, number: 815, number: 865]

- id: radiator-fitter-works-downwards
  core: false
  difficulty: expert
  phenomenon: computed
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Building manager: The fitter starts on Monday and does one flat a day, from the top down: the painter's, the nurse's, the students', the widower's and last the baker's. He will work every day, weekend included, until he has finished.
    Nurse: I sleep during the day at the start of the week. May I go last?
    Building manager: You may, and everyone who was after you is seen a day earlier.
    Student: We have twice as many radiators as anyone else. Has he allowed for that?
    Fitter: I hadn't. That flat will take two days running, and everybody after it slips accordingly.
    Widower: I would like to change places in the queue with the baker, if she is willing.
    Baker: I am, unless it puts me on Thursday, when the flour comes.
    Building manager: Then it happens only if her condition is met, on the schedule as it stands at this moment. We will not come back to it.
    Fitter: My supplier has let me down, so I am starting a day late. Same order.
    Painter: My radiators were replaced last year, so there is nothing to do in my flat.
    Fitter: I still have to change your valves, and that takes the day.
    Building manager: The chimney inspection on Saturday is a separate visit and does not affect any of this.
  question: On which day of the week will the fitter work in the widower's flat?
  answer: [weekday: fri]
  wrong: [weekday: mon, weekday: thu, weekday: sat]
  computed: [weekday]

- id: moving-back-after-the-flood
  core: false
  difficulty: expert
  phenomenon: computed
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Site manager: Here is the plan for your flooded flat. Every trade works all seven days of the week. The plasterer finishes on 6 July. The plaster then needs five full days to dry, and the painter starts the day after that and takes three days. The floor layer starts the day after the painter finishes and takes two days. The kitchen is fitted in one day, the day after the floor is finished. You can move back in on the day after all the work is complete.
    Tenant: So 18 July. My temporary room is paid for until 20 July.
    Plasterer: I found more rot behind the bath and will finish two days late.
    Site manager: I have hired a drying machine, which cuts the drying to three days.
    Caretaker: The neighbours complained about the noise of that machine in the other flooded flat, and the owner has banned it from the whole building.
    Site manager: Then I will cancel it.
    Painter: I can bring my brother and save a day.
    Site manager: Yes, please.
    Floor layer: Your boards will not reach me until the evening of 19 July, so I cannot start before the following morning, however early the painter finishes.
    Tenant: Could I have the boards that were ordered for the flat upstairs? I hear that they came on 10 July.
    Site manager: They are a different thickness, I'm afraid.
    Floor layer: One more thing. The glue on these boards needs a full day with nobody walking on it after I finish. The next trade can come in the day after that.
    Kitchen fitter: Any day suits me. I could even put the units in before the floor goes down, and save you a day.
    Insurer: We do not accept that, as the boards have to run underneath the units. On the other hand, we have dropped our final inspection, which would have kept the tenant out until 27 July.
    Painter: My brother has broken his wrist, so it is three days after all.
    Tenant: Does that cost me yet another day?
    Site manager: Put it against the wait for the boards and see. The insurer has extended your room to 31 July, but you can move in as soon as the plan allows.
  question: What is the first date on which the tenant can move back in?
  answer: [date: 07-24]
  wrong: [date: 07-06, date: 07-18, date: 07-20, date: 07-19, date: 07-10, date: 07-27, date: 07-31]
  computed: [date]

- id: deposit-argued-line-by-line
  core: false
  difficulty: expert
  phenomenon: refused_change
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Agent: Your deposit was 1200 euros. The owner proposes to keep 180 for cleaning, 240 for the bedroom carpet, 90 for the cracked oven door and 60 for a missing key.
    Tenant: The oven door was cracked when I moved in, and it's on the inventory. The carpet was already old. I returned both keys, and I spent two days cleaning.
    Agent: The inventory does mention a crack, so that charge is withdrawn.
    Owner: The crack in the inventory is in the fridge door. Put the charge back.
    Agent: Restored, with apologies. As for the carpet, we would accept two thirds of the sum.
    Tenant: I would pay a third and no more.
    Owner: To be done with it, I will drop the cleaning altogether if she accepts the agent's figure for the carpet today.
    Tenant: I don't accept it. I'm asking the mediator to decide.
    Caretaker: A key with that flat's tag has turned up in my letterbox. It must have been there for weeks.
    Agent: Then that charge goes, unless the lock has already been changed.
    Owner: The locksmith came yesterday, but only to do the flat opposite, whose tenant owes me 310.
    Mediator: My decision binds you both. Offers that were not accepted count for nothing. For the carpet, I award the amount halfway between the agent's reduced figure and the tenant's. The cleaning charge is halved. The oven door is payable in full. The parties have settled the key between themselves, and I leave that as it is.
    Tenant: What about the 35 that I overpaid for water? And I'd like interest too.
    Mediator: The water money is to be added to the refund. The lease provides for no interest.
    Owner: I also want the 50 that this mediation has cost me.
    Mediator: Each side bears its own costs. The file is closed.
  question: How many euros in total will be paid back to the tenant?
  answer: [number: 935]
  wrong: [number: 1200, number: 180, number: 240, number: 90, number: 60, number: 310, number: 35, number: 50]
  computed: [number]
