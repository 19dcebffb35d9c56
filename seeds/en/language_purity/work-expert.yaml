- id: farewell-gift-needs-two-signatures
  core: false
  difficulty: expert
  phenomenon: refused_change
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Workshop owner: The retiring foreman will get a clock, and the retiring bookkeeper a rug. His presentation is on 12 November, and hers is eight days later. While I am away, a change counts only if both the deputy and the treasurer approve it.
    Apprentice: His house is full of things that tick. Could he have an armchair?
    Deputy: Approved.
    Treasurer: Approved, though it empties the fund.
    Upholsterer: I need more time for that. Could his presentation be on 16 November?
    Deputy: Fine by me.
    Treasurer: And by me. Hers stays where it was.
    Storekeeper: She tells me she has nowhere to lay hers, and he admired it in the shop. Why not exchange the two gifts?
    Treasurer: It costs nothing, so I approve.
    Deputy: I will approve if his initials have not been carved yet.
    Upholsterer: I have not touched the wood. I passed the frame to the carver last week.
    Storekeeper: Splendid, I shall change the labels. I also propose moving his presentation to three days after hers.
    Deputy: I approve the date.
    Treasurer: I am away then, so I do not. Three days before hers would get my approval.
    Deputy: Mine too.
    Carver: Catching up on all this. I cut both letters on the day the frame reached me, well before anyone spoke of an exchange, and they look very handsome.
    Apprentice: Could we at least hold both presentations together, on her day?
    Treasurer: Gladly.
    Deputy: Each deserves a day of their own, so not with my approval.
  question: What gift will the foreman receive, and on what date?
  answer: [term: armchair, date: 11-17]
  wrong: [term: clock, term: rug, date: 11-12, date: 11-16]
  computed: [date]
  terms:
    armchair: [armchair, chair, easy chair, seat]
    clock: [clock, watch, timepiece]
    rug: [rug, carpet, mat]
  reply: The foreman will receive an armchair on 17 November.
