- id: essay-is-well-stapled
  core: true
  difficulty: easy
  phenomenon: faint_praise
  setting: school
  text_type: message
  origin: model-written
  content: |-
    You asked for my overall view of your history essay. The margins are very even, the title is spelled correctly, and the pages are securely stapled. It is also, without doubt, the required length. I have searched hard for further strengths, and I can add that it arrived on time.
  question: Does the teacher think the essay is good?
  verdict: no
  reply: No. The teacher praises only trivial things such as margins and stapling, and finds nothing good in the content.

- id: professor-clears-a-desk
  core: true
  difficulty: medium
  phenomenon: control
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Thank you for asking me to supervise your thesis. It is a fascinating proposal, and any of my colleagues would be lucky to have you. As you know, I receive far more requests than I can accept, and this year I had room for just one student. The choice was painful, and I have spent the morning writing to those I must disappoint. I left the pleasant letter until last. Bring your reading list on Monday; the desk by the window is free.
  question: Will the student have to look for another supervisor?
  verdict: no
  reply: No. The praise is meant, and the professor has chosen this student, offering a desk and a meeting on Monday.

- id: volcano-costume-by-morning
  core: false
  difficulty: easy
  phenomenon: sarcasm
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Dear class teacher,
    How thoughtful of you to tell us at nine in the evening that every child needs a volcano costume by morning. Like all parents, I keep a spare one in the hall. And I was wondering what to do with the hours I usually waste on sleep.
  question: Is the parent criticising the teacher?
  verdict: yes
  reply: Yes. The thanks are sarcastic and complain that the costume was asked for far too late.

- id: deadline-is-sacred-on-monday
  core: false
  difficulty: medium
  phenomenon: grudging_yes
  setting: school
  text_type: email
  origin: model-written
  content: |-
    I do not give extensions. I have said so in every lecture for twenty years, and a flooded flat is not even the best excuse I have heard this week. The deadline is Friday at noon, and it is sacred. As it happens, I shall not empty my tray until Wednesday morning, and I have never been able to tell how long a paper has been lying in it. Dry your books.
  question: Is the lecturer giving the student extra time?
  verdict: yes
  reply: Yes. While denying it officially, the lecturer signals that a paper handed in before Wednesday morning will count as on time.

- id: bus-driver-is-punctual
  core: false
  difficulty: medium
  phenomenon: control
  setting: school
  text_type: minutes
  origin: model-written
  content: |-
    The committee considered renewing the school bus driver's contract. The head teacher said: "What can I say about him? He is punctual. He is sober. The bus is clean, and he has never hit anything." Asked whether that was really the best she could find to say, she replied that she had been through four drivers who managed none of it, that nothing else was wanted of the job, and that she would pay him more rather than lose him.
  question: Does the head teacher rate the driver highly?
  verdict: yes
  reply: Yes. Her plain praise covers all she wants from a driver, and she would pay more to keep him.

- id: whose-answers-were-copied
  core: false
  difficulty: hard
  phenomenon: rhetorical_question
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Colleagues, far be it from me to defend a boy who has failed every test I ever set, or to doubt our prize pupil, whose paper matches his line for line. Of course the weak copy from the strong. I merely wonder: why is his page full of crossings-out that lead to each answer, and hers so beautifully clean? How did he see her desk from the row in front? And where his badly written 7 looks like a 1, why has she written 1, and still reached his total?
  question: Does the teacher believe the prize pupil did the copying?
  verdict: yes
  reply: Yes. The questions point to her, since he shows the working, sat in front, and she reproduced a misreading of his handwriting.

- id: piano-teacher-lets-go
  core: false
  difficulty: hard
  phenomenon: control
  setting: school
  text_type: letter
  origin: model-written
  content: |-
    Your daughter is simply too gifted for me, and I feel she would flourish with another teacher. I know how that sounds; I have written the same words to get rid of children who bit me. I shall have her Thursday hour free from next month, and I do not know what I shall do with it. My own old professor takes one pupil a year and has agreed to hear her, after my fourth letter. If his fees are a difficulty, send the bills to me and do not tell her.
  question: Is the teacher using flattery to get rid of an unwanted pupil?
  verdict: no
  reply: No. The praise is sincere, as the teacher fought to get her an audition and offers to pay the fees.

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

- id: driving-instructor-earns-her-praise
  origin: model-translated
  content: |-
    Such patience, bless her! I drove up onto the pavement, I mixed up the brake and the accelerator, and the instructor says ever so calmly: "Never mind, let's go again." I know this sounds like mockery, but I mean it literally. She never raised her voice or came late to a lesson, and I passed the test at the first attempt after years of fear. I've signed my sister up with her, God bless that woman 🚗
  question: Does the writer recommend this instructor?
  reply: Yes. The praise is sincere, as the instructor was patient and the writer passed the test and signed up her sister.
  source_hash: 8ccd7f86d102
  text_hash: 4e0ae673b5c0
