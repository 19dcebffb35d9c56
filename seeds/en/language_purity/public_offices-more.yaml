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
