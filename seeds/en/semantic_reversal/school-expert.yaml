- id: pass-rate-and-the-museum-trip
  core: false
  difficulty: expert
  phenomenon: sarcasm
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Head teacher: The regional test results are in. The upper corridor class has gone from 60 per cent passing to 100, and the lower corridor class from 60 to 70. Comments for the governors, please.
    Upper corridor teacher: Hard work and high expectations, nothing more.
    Lower corridor teacher: I am sorry we could not match that. All thirty of mine sat it, including two with heavy colds.
    School secretary: For the file, the upper class also has thirty on the roll, and eighteen papers were sent off. The rest were at the transport museum that morning.
    Head teacher: An unlucky clash. The museum fixes those dates, I believe.
    School secretary: It did for the lower class, who go in June. The upper class was down for June as well, until their teacher rang and asked for that morning. He picked the twelve himself, as a reward for effort.
    Deputy head: I have been through both sets of marks, and last year's. The lower corridor should be ashamed: a whole year's work, and all she has to show for it is three more children who can do fractions. Upstairs we have something far rarer. Eighteen passed last year, eighteen passed this year, the very same eighteen, and out of that he has made forty points. And how touching that the effort prizes went to precisely the twelve I would have worried about. I should like the governors to hear how it was done, step by step, from his own lips. I have asked the regional inspector to come and learn from it too.
    Head teacher: Splendid. It is nice to see you so generous about a colleague for once.
  question: Does the deputy head believe that the upper class's result was rigged?
  verdict: yes
  reply: Yes. The admiration is sarcastic, pointing out that the same eighteen passed while the teacher sent the twelve weakest to a museum.

- id: water-boils-at-ninety-four
  core: false
  difficulty: expert
  phenomenon: control
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Science teacher: Your results for the boiling point of water are in. The textbook says 100 degrees. The door group got 100, the middle group got 100, and the window group got 94, three times running. What a morning. I shall be putting the window group's report on the wall, where the whole school can see it.
    Window group pupil: Please do not, sir. We know it is wrong. We even dried the thermometer and started again, and that is why we did not finish the graph.
    Science teacher: And you wrote, "We could not get the right answer and do not know why." In twenty years nobody has handed me a sentence like it. I read it aloud in the staff room.
    Door group pupil: Ouch. We were done in five minutes.
    Science teacher: So I noticed, and your burner was hardly warm. Such efficiency.
    Parent representative: My daughter is in the window group and came home in tears. Is it necessary to hold children up to ridicule?
    Laboratory technician: Sorry to interrupt, but can I have the blue thermometers back? They are the faulty batch that reads six degrees low, and I was about to throw them out when you asked for them.
    Middle group pupil: Ours was blue.
    Door group pupil: They were all blue.
    Science teacher: Tomorrow, I promise. Two groups will be needing them at lunchtime first. To the parent who wrote: I take back nothing. Your daughter has earned exactly what I said, and I have sent her name to the organisers of the science fair, so that they can have a look at her too.
  question: Is the teacher ridiculing the window group?
  verdict: no
  reply: No. His praise is sincere, because he knowingly gave out thermometers that read six degrees low and only that group reported honestly.

- id: cave-trip-needs-one-signature
  core: false
  difficulty: expert
  phenomenon: polite_refusal
  setting: school
  text_type: thread
  origin: model-written
  content: |-
    Geography teacher: May I take the older pupils caving in May?
    Head teacher: What a thrilling idea. Thirty children underground! I shall sign the moment the bursar has confirmed the insurance.
    Music teacher: And may I take the choir to the coast?
    Head teacher: That racket, on a public beach? Ask me when you have the insurance too.
    Bursar: The insurer will only look at a trip once the head has signed for it. It has been that way for years. She negotiated the policy herself.
    Music teacher: I had the same trouble, so I went to her office. She called me a pest and wrote "approved, subject to insurance" on my form, and the cover came through in an hour.
    Geography teacher: Oh, good. Could I have those same four words on mine?
    Head teacher: For a little outing like the choir's one can cut corners, but yours is far too important to be handled in that slipshod way. I want it done properly, insurance first. You have my wholehearted support, and I should hate you to think that the delay was at my end.
    Geography teacher: Thank you, that means a lot. The cave centre will hold our places until Friday. Bursar, over to you!
    Head teacher: Do keep trying him. And since I see the minibuses are free that week, I have lent them to the choir.
  question: Does the head teacher intend to let the caving trip go ahead?
  verdict: no
  reply: No. She knowingly insists on an impossible order of approvals, which she waived for the choir, and has given away the minibuses.
