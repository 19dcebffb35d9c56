- id: younger-class-outing-traded
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Head teacher: For the outings, the younger class goes to the farm and the older class to the castle. The younger class's coach leaves at 8:30, and the other leaves three quarters of an hour after it.
    Older class's teacher: Mine saw those dungeons last year. The lighthouse has offered us a visit, and I would like to take it.
    Head teacher: Approved. Keep the booking you are giving up, in case someone needs it.
    School nurse: One of the little ones is badly allergic to hay and must not go near the animals.
    Head teacher: Then that class takes the spare booking. Their coach will have to leave at 8:10.
    Driver: Noted. The older class keeps the departure it had at the start.
    Younger class's teacher: I have just learned that our new destination has closed its ramp, and I have a pupil in a wheelchair.
    Older class's teacher: Ours has a lift, surprisingly. I will trade, and mine can put up with a repeat. But only the destinations, as I cannot be here any earlier.
    Head teacher: Trade approved.
    Secretary: The place with the lift cannot admit anyone early. Its visitors should set off twenty minutes after the other coach.
    Driver: Make that twenty-five, so that I can clear the gate.
    Head teacher: We will do as the driver says.
    Parent: I hear the ramp has reopened. Does that undo the trade?
    Head teacher: The letters have gone out, so nothing changes again.
  question: Where will the younger class go, and at what time will its coach leave?
  answer: [term: lighthouse, time: 09:40]
  wrong: [term: farm, term: castle, time: 08:30, time: 08:10]
  computed: [time]
  terms:
    lighthouse: [lighthouse, light tower, beacon]
    farm: [farm, farmstead, ranch]
    castle: [castle, fortress, citadel, fort]
  reply: The younger class will go to the lighthouse, and its coach will leave at 9:40.
