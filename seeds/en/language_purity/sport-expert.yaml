- id: semi-final-goes-to-the-higher-club
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    League secretary: The semi-final between the miners and the fishermen is listed for 16:00 at the miners' ground, by the quarry. It belongs to whichever of them finishes higher. The fishermen play by the harbour. If the host's pitch is unfit, we use the neutral one by the airport.
    Statistician: The final table has the miners on 41 points and the fishermen on 39. A win is worth three and a draw one. Level clubs are separated by goals scored, where the fishermen are well ahead.
    Discipline panel: The miners fielded a suspended player in their drawn match with the bakers. They lose the point from it.
    Fishermen's captain: And our own draw with the bakers?
    Discipline panel: Your appeal succeeds, and it becomes a win.
    Miners' captain: We have appealed too.
    Discipline panel: Also upheld. The suspension had expired, so you have your point back.
    Miners' captain: Then we are at home, as listed. Mind you, our pitch is under water.
    Airport groundsman: I can take you at 13:00, then.
    League secretary: Pencilled in, but let me add it all up first.
    Fishermen's captain: Ours is dry. We have no floodlights, though, and must be finished by 16:30.
    Referee: Allow two hours and ten minutes from kick-off, in case of extra time.
    League secretary: Having added it up, I confirm that the rules I gave apply. Kick-off will be as late as the ground allows, but no later than listed. The other semi-final stays at noon.
  question: Next to which landmark will the miners and the fishermen play, and at what time is kick-off?
  answer: [term: harbour, time: 14:20]
  wrong: [term: quarry, term: airport, time: 16:00, time: 13:00]
  computed: [time]
  terms:
    harbour: [harbour, harbor, port, dock, quay]
    quarry: [quarry]
    airport: [airport, airfield]
  reply: They will play by the harbour, with kick-off at 14:20.
