- id: fishing-permits-under-canvas
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    Dear applicant, we wrote that this year's fishing permits would be handed out in the library. Its ceiling is being repaired, so our clerks will receive you in a heated tent instead. Please come on 23 January. The earlier appointment, 9 January, is cancelled because the stamps have not arrived.
  question: Where will the fishing permits be handed out, and on what date?
  answer: [term: tent, date: 01-23]
  wrong: [term: library, date: 01-09]
  terms:
    tent: [tent, marquee]
    library: [library, libraries]
  reply: The fishing permits will be handed out in a heated tent on 23 January.

- id: canal-path-gets-willows
  core: true
  difficulty: medium
  phenomenon: look_alike
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council had approved 45 trees for the canal path, all of them pines. The gardener explained that their roots would rot in such wet ground, and members agreed to plant willows. As these spread wider, the number was cut to 34. The separate planting of 60 cypresses at the cemetery goes ahead as before. A resident's complaint about falling leaves was noted.
  question: Which kind of tree will be planted along the canal path, and how many?
  answer: [term: willow, number: 34]
  wrong: [term: pine, number: 45]
  terms:
    willow: [willow]
    pine: [pine]
  reply: The council will plant 34 willows along the canal path.

- id: market-stall-appeal-half-won
  core: true
  difficulty: hard
  phenomenon: revert
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    Dear trader, you applied to sell honey from 1 July. The market office licensed you for eggs instead, that line being less crowded, and deferred your start to 8 July. On your appeal, the deputy changed the goods to cheese and the start to 15 July. The tribunal has now found that the deputy had no power to hear appeals, so her decision is void in full. Reviewing the office's decision itself, it licenses you for the goods you applied for instead, but upholds the deferral. No further appeal is possible.
  question: What is the trader now licensed to sell, and from what date?
  answer: [term: honey, date: 07-08]
  wrong: [term: eggs, term: cheese, date: 07-01, date: 07-15]
  terms:
    honey: [honey]
    eggs: [eggs, egg]
    cheese: [cheese]
  reply: The trader is licensed to sell honey starting on 8 July.

- id: tanker-parks-by-the-statue
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    While the main is being repaired, drinking water will be handed out from a tanker beside the statue. Yesterday's leaflet sent you to the church, but the lane is too narrow for the vehicle. The taps will open at 8:40 in the morning, not at 7:00. Bring clean buckets.
  question: Where will the tanker stand, and at what time will its taps open?
  answer: [term: statue, time: 08:40]
  wrong: [term: church, time: 07:00]
  terms:
    statue: [statue, monument, sculpture]
    church: [church, chapel]
  reply: The tanker will stand beside the statue, and its taps will open at 8:40 in the morning.

- id: boat-licence-only-suspended
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    Dear licence holder, the board has decided that your boat licence will be suspended. This replaces our notice that it would be revoked, which was sent before your mechanic's report reached us. The measure was to take effect on 18 November and was then put back to 25 November. As you have told us that your season ends early and you would rather get it over with, it will start on 4 November.
  question: What will happen to the licence, and on what date does that take effect?
  answer: [term: suspended, date: 11-04]
  wrong: [term: revoked, date: 11-18, date: 11-25]
  terms:
    suspended: [suspended, suspension, suspend]
    revoked: [revoked, revocation, revoke]
  reply: The licence will be suspended with effect on 4 November.

- id: stallholder-counted-out-of-the-quorum
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The old prison was due to reopen as a museum on 25 June. A motion to make it a market instead passed with five members voting, the minimum for a valid vote. The member for the riverside then left. The baker arrived, and those present unanimously brought the opening forward to 11 June. The clerk has since advised that a member who owns a stall cannot be counted in a vote on the building's use, though he may on dates, and that the member for the riverside owns two. Nobody else has any interest. Invalid votes change nothing.
  question: What will the old prison reopen as, and on what date?
  answer: [term: museum, date: 06-11]
  wrong: [term: market, date: 06-25]
  terms:
    museum: [museum]
    market: [market, marketplace]
  reply: The old prison will reopen as a museum on 11 June.

- id: bakery-stays-on-the-odd-side
  core: false
  difficulty: hard
  phenomenon: refused_change
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    Our street's special collection was announced for Monday, taking glass. The depot then changed it: paper from even-numbered houses on Wednesday, and batteries from odd-numbered houses on Friday. The corner bakery, at number 17, asked to be served with the houses opposite, as its side door faces them. The depot agreed, provided that the door opened onto this street. The inspector found that it opens onto the alley, with merely a fine view of the houses opposite. The bakery's request to keep the original arrangement was refused too.
  question: What will be collected from the bakery, and on which day of the week?
  answer: [term: batteries, weekday: fri]
  wrong: [term: glass, term: paper, weekday: mon, weekday: wed]
  terms:
    batteries: [batteries, battery]
    glass: [glass]
    paper: [paper]
  reply: Batteries will be collected from the bakery on Friday.

- id: town-emblem-by-second-choices
  core: false
  difficulty: expert
  phenomenon: corrected_correction
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council met to settle the bronze animal for the new square. The previous council had ordered a lion, to be unveiled on 5 July. It was agreed that tonight's vote would replace that order, and that the stone dolphin for the harbour, to be unveiled on 17 July, was not under discussion.
    The clerk explained the method. Each member marks a first and a second choice. Unless one animal has more than half of the first choices, the one with the fewest drops out and its papers go to their second choices. The mayor votes only to break a tie.
    Fifteen papers were handed in. The first choices were six for the lion, five for the eagle and four for the deer. All four of the last had the eagle second, and the mayor declared the eagle chosen.
    The member for the old town said that she had voted for the deer, and had seen her paper, which bore a tea stain, put on the eagle's pile. The clerk found the stained paper there and moved it. The mayor ruled that the count must be done again from the first choices.
    The clerk reported that the papers left on the eagle's pile were split on their second choices, one for the lion and the rest for the deer. The member for the market argued that the lion should win, having led throughout the first round. The mayor said that she too preferred the lion and would gladly say so if the rules gave her a vote. She directed that the result of the new count be entered, and it was.
    On the date, the foundry had written that it needs a week longer than planned, and the clerk had put 12 July in the draft. A second letter, read aloud, said that this holds only for the existing mould; any other animal needs a further five days. The treasurer pointed out where that would land. Members agreed that two unveilings cannot share a day, and that in such a case the square's should follow the harbour's by four days. A motion to move the harbour's ceremony instead was lost. The band will be told.
  question: Which animal will stand in the new square, and on what date will it be unveiled?
  answer: [term: deer, date: 07-21]
  wrong: [term: lion, term: eagle, date: 07-05, date: 07-12]
  computed: [date]
  terms:
    deer: [deer, stag, hart]
    lion: [lion]
    eagle: [eagle]
  reply: A bronze deer will be unveiled in the new square on 21 July.

- id: widow-needs-one-more-paper
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Front desk: The widow's pension file lacks one document. I have told her to bring her passport to counter P3.
    Records: We scanned that when she registered the death, so there is no need. What is missing is proof of address. A lease will do, or failing that an electricity bill.
    Front desk: I have told her the lease, then, at the housing counter, R2.
    Her son: She owns the house. I am the one who rents, and my own claim is at R2.
    Records: Then the other thing, provided that it is in her name. If it is not, we need a map from the land registry with her plot marked.
    Her son: The account was always my father's. The company has promised to change the name from next quarter.
    Supervisor: We go by the name printed today. Bills are taken at P3 and registry papers at R9, except during the rebuilding, when everything goes to P3.
    Caretaker: The builders handed back the upper floor this morning, and that was the last of it.
    Front desk: She finds the stairs hard. Could she use the ground floor anyway?
    Supervisor: The lift is working, so the normal counter, please.
  question: Which document must the widow bring, and to which counter?
  answer: [term: map, code: R9]
  wrong: [term: passport, term: lease, term: electricity_bill, code: P3, code: R2]
  terms:
    map: [map, plan, chart]
    passport: [passport]
    lease: [lease, rental agreement, tenancy agreement]
    electricity_bill: [electricity bill, bill]
  reply: The widow must bring a map from the land registry to counter R9.

- id: turbine-blade-seeks-a-way-through
  core: false
  difficulty: expert
  phenomenon: refused_change
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Roads office: The turbine blade is permitted to cross town on Wednesday, by the bridge. The crane that will lift it comes separately, through the tunnel, and must be on site first.
    Haulier: So when is the crane due?
    Roads office: It went through last week and is waiting there.
    Engineer: The bridge will take the weight, but the blade cannot make the turn at the far end.
    Roads office: Then Thursday, by the ferry.
    Ferry master: I can do it only if the river rises. Otherwise I will be aground with it.
    Haulier: Could we follow the crane's route?
    Engineer: Too low for the blade on its usual trailer. On the flat trailer it would clear by a hand.
    Roads office: The ferry remains our choice if there is enough water by tonight. If not, take the crane's route on the first day that the flat trailer is available and the police can escort.
    Haulier: That trailer is away until Friday evening, so I can load from the next morning.
    Police: We do no escorts on market day, which is Saturday, nor on the day of the cycle race, which follows it.
    Race secretary: We could start late and leave you the morning.
    Police: Kind, but it is our officers who are taken for the whole day, not the road.
    Ferry master: It has poured in the hills all afternoon, and I am very hopeful for next week. Tonight's gauge is unchanged.
    Haulier: Should we wait for that water, then? It would be cheaper for us.
    Roads office: I said tonight, and the permit is issued accordingly.
  question: Which way will the blade cross town, and on which day of the week?
  answer: [term: tunnel, weekday: mon]
  wrong: [term: bridge, term: ferry, weekday: wed, weekday: thu]
  computed: [weekday]
  terms:
    tunnel: [tunnel, underpass]
    bridge: [bridge]
    ferry: [ferry, ferryboat]
  reply: The blade will go through the tunnel on Monday.

- id: cooperative-hands-out-barley
  origin: model-translated
  content: |-
    Notice from the farming cooperative to smallholders
    Owing to scarce rain, the distribution of wheat seed for dryland plots is cancelled this sowing season. We will issue screened barley seed instead, at the subsidised price and according to acreage. Some of you asked for lentils, but the directorate did not agree. Distribution was to begin on 3 November. As the lists of recipients are late, it is postponed to 16 November, for those whose status on the portal shows "Eligible".
  question: What kind of seed will the cooperative distribute, and from which date?
  terms:
    barley: [barley]
    wheat: [wheat]
    lentils: [lentils, lentil]
  reply: The cooperative will distribute barley seed from 16 November.
  source_hash: 3bc813677d51
  text_hash: 528aa4cdeefc
