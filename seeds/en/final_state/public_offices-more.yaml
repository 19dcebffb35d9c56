- id: residence-form-three-guesses
  core: false
  difficulty: medium
  phenomenon: corrected_correction
  setting: public_offices
  text_type: voicemail
  origin: model-written
  content: |-
    This is the residents' office. At the counter I gave you form R12, and then left a message saying it should have been R21. I'm afraid I was wrong both times. That second one is for people moving here from abroad, and you've only moved across town, so please fill in R27. Your landlord sends us form L5 himself, and you can ignore the note about T30 on the back.
  question: Which form should the resident fill in?
  answer: [code: R27]
  wrong: [code: R12, code: R21, code: L5, code: T30]

- id: ballot-box-on-the-move
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    Voters of the riverside district will find the library printed on their polling cards. After the flood there, the station was transferred to the stadium, which proved to have no wheelchair access. The museum then offered its entrance hall and was announced in the local paper, but has withdrawn on its insurer's advice. The returning officer has now signed for the foyer of the theatre. New cards will not be issued.
  question: In which building will voters of the riverside district vote?
  answer: [term: theatre]
  wrong: [term: library, term: stadium, term: museum]
  terms:
    library: [library]
    stadium: [stadium, arena]
    museum: [museum]
    theatre: [theatre, theater, playhouse]

- id: glass-collection-slips-twice
  core: false
  difficulty: hard
  phenomenon: computed
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    Household waste is normally collected on Monday in the upper town and on Wednesday in the lower town, with glass following two days after each district's normal day. Next week's public holiday falls on Tuesday. Every collection due on or after the holiday runs one day late, and those due before it are unaffected. Our leaflet said that glass would be skipped altogether that week, but this now applies to the upper town only. Residents of the mill quarter are reminded that their streets were transferred from the upper to the lower town in the spring. There is no service on Sunday.
  question: On which day of the week will glass be collected in the mill quarter next week?
  answer: [weekday: sat]
  wrong: [weekday: mon, weekday: wed, weekday: tue, weekday: sun]
  computed: [weekday]

- id: bus-shelter-rescinded-twice
  core: false
  difficulty: hard
  phenomenon: revert
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council's first resolution was that the new bus shelter in the square be built of wood. A second replaced this with steel, and a third with marble. Tonight the auditor advised that the third was passed without a quorum and is void. A motion to adopt it afresh was lost. A motion to rescind the second was then carried, the chair confirming that rescinding a resolution revives the one it replaced. The architect's late proposal of glass was noted with thanks and not put to a vote.
  question: What material will the shelter be built of?
  answer: [term: wood]
  wrong: [term: steel, term: marble, term: glass]
  terms:
    wood: [wood, wooden, timber]
    steel: [steel, stainless, metal]
    marble: [marble]
    glass: [glass]
