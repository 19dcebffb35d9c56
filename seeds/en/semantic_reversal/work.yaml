- id: mentor-saves-a-front-seat
  core: true
  difficulty: hard
  phenomenon: polite_refusal
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Your invitation to give the opening speech at the staff conference made my week, and I accept the compliment with all my heart. You can count on me to be there from the first minute. It is exactly the speech I have always wanted to hear from someone who joined us recently, and the young engineer on my team happens to be free that morning. Do go ahead and print the programme once you have spoken to her. Save me a seat in the front row, where I intend to listen to every word and clap the loudest.
  question: Is the writer agreeing to give the opening speech?
  verdict: no
  reply: No. The writer will attend only as a listener and suggests a young engineer as the speaker.

- id: lunch-thief-is-no-joke
  core: true
  difficulty: easy
  phenomenon: control
  setting: work
  text_type: notice
  origin: model-written
  content: |-
    To the dear colleague who keeps eating my lunch: you monster, you have struck again. That makes five times this month. I have to eat with my medicine, and yesterday I felt faint all afternoon. I have reported it to the manager, and I expect to be paid back.
  question: Is the writer angry with the colleague?
  verdict: yes
  reply: Yes. The complaint is real, as the writer felt faint, has told the manager and wants to be repaid.

- id: bookkeeper-waters-the-plants
  core: true
  difficulty: medium
  phenomenon: faint_praise
  setting: work
  text_type: email
  origin: model-written
  content: |-
    You ask whether our former bookkeeper would be a good choice to run your accounts. What a pleasure to be reminded of him. He never forgot a birthday, and the office plants have not looked the same since he left. His figures were always neatly written, and a good many of them matched the bank's. I know of few people who take a correction so cheerfully, or who have had so much practice.
  question: Does the writer consider the man a capable bookkeeper?
  verdict: no
  reply: No. The writer praises only his pleasant habits and implies that his figures were often wrong.

- id: intern-wanted-for-crimes
  core: false
  difficulty: easy
  phenomenon: mock_complaint
  setting: work
  text_type: notice
  origin: model-written
  content: |-
    Wanted by the warehouse team: our summer intern, for labelling every shelf, fixing the scanner and making the rest of us look lazy. She is believed to be fleeing to university on Friday. There will be cake at three, at which we shall make one last attempt to stop her.
  question: Does the team value the intern?
  verdict: yes
  reply: Yes. The charges are a joke that lists her good work, and the team would like her to stay.

- id: offer-shown-to-the-family
  core: false
  difficulty: medium
  phenomenon: polite_refusal
  setting: work
  text_type: letter
  origin: model-written
  content: |-
    Your offer is the most generous I have ever had, and I have shown it to my whole family. Meeting your team convinced me that yours is the best workshop in the trade. It also made me see how much I still want to build here, and I have you to thank for the long talk I then had with my present employer. I shall be cheering for you from across the river, and I envy whoever gets that bench.
  question: Will those who offered the job have to look for someone else?
  verdict: yes
  reply: Yes. Amid the compliments, the writer is staying with the present employer and expects someone else to get the post.

- id: two-references-one-hint
  core: false
  difficulty: hard
  phenomenon: faint_praise
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Both your candidates trained under me, and I would not dream of ranking them. The elder is a delight: everyone's favourite at lunch, a superb presenter of the team's results, and so generous that he lets others have all the experience of producing them. The younger is harder work. She told me my bridge calculations were wrong in front of a client, and I have not entirely forgiven her. It is a fine bridge now. You mention that your new engineer will be working alone at a remote dam.
  question: Is the writer steering the reader towards the younger candidate?
  verdict: yes
  reply: Yes. The elder is praised for presenting others' work, while the younger is shown as competent, which a lone post requires.

- id: chef-resigns-again
  core: false
  difficulty: hard
  phenomenon: control
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Head chef: That is it. I resign. Find some other fool to cook on that stove.
    Waiter: Third time this month. Last time he was back before the soup.
    Owner: See you tomorrow, chef. Shall I order the usual fish?
    Head chef: Order what you like, you old miser, I shall miss you. The fish man's number is on the wall, and the sauce is in the blue notebook. Your new girl has made it alone for three weeks and nobody noticed.
    Waiter: The notebook he said he would be buried with?
    Head chef: I have taken my knives. The key is in the letterbox.
  question: Does the chef really mean to leave?
  verdict: yes
  reply: Yes. This time he has trained a successor, handed over his secret recipe, taken his knives and returned the key.

- id: technician-after-the-inspection
  core: false
  difficulty: expert
  phenomenon: polite_refusal
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Survey leader: Could the laboratory lend us its senior technician for the river survey? We would need her on the boat from 8 June to 19 June. After that the water is too low and the project closes.
    Laboratory head: What a splendid project, and nobody deserves her more. She is yours the moment the inspectors have finished with her scales. Until then I cannot spare her for an hour.
    Office manager: Good news for everyone waiting on inspections. The one booked for 25 June has been brought forward to 3 June. To make room, the one booked for 3 June takes the slot that this frees.
    Survey leader: Wonderful, so that clears the way. I am ordering her boots.
    Storekeeper: Which one do I need to tidy up for first?
    Office manager: The one that had been booked for late June covers the extinguishers and the emergency exits. The other covers the measuring instruments. Neither can be moved again.
    Lake team leader: And may I still have the junior technician on 10 June?
    Laboratory head: If you must. It is a thorough nuisance, and I expect him back with dry socks.
    Survey leader: So may I tell the crew that it is all settled?
    Laboratory head: I have seen the new schedule, and I am delighted to repeat my offer, on exactly the same terms. Do tell the crew how warmly I support their work.
  question: Is the laboratory head agreeing to let the senior technician join the river survey?
  verdict: no
  reply: No. The warm offer applies only once her scales have been inspected, and that inspection now falls after the survey ends.

- id: quality-engineer-loves-the-glue
  core: false
  difficulty: expert
  phenomenon: understatement
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Managing director: Two savings on the school chair, from Monday: the cheaper glue, and thinner cardboard for the boxes. The first big order reaches the schools on 1 September. I want everyone behind this, and I am tired of hearing the word "but".
    Quality engineer: The cardboard is an outrage. It is ugly, it feels like a wet biscuit, and I shall go on saying so at every meeting until I retire. It passed all my drop tests, which I find most annoying.
    Managing director: And the glue? Your predecessor made such a fuss about glue.
    Quality engineer: I remember, and I remember how quickly he found another job. I have no quarrel with the glue. It has a pleasant smell, and on my rig it performed faultlessly for the equivalent of six weeks in a classroom.
    Sales manager: Six weeks without a fault! Can I put that in the brochure?
    Quality engineer: You may quote me exactly.
    Laboratory assistant: Should I carry on logging that test? It was meant to run for the equivalent of five years, but there has been nothing on the rig to log since the first report.
    Quality engineer: Just sweep up, thank you.
    Managing director: Good. One objection, about cardboard, which is noted and overruled.
    Quality engineer: Quite right. As the glue was your own idea, I would hate anyone else to get the credit, so could you sign the change yourself? I have left my box on the form empty to give you more room.
    Warehouse manager: While everyone is here, who has reserved my whole returns bay from the middle of October? It is for four thousand items.
    Quality engineer: That is me. One likes to have a little space.
    Warehouse manager: Boxes that split would come back in the first week of September, you know.
    Quality engineer: I know. I shall not need it in September.
    Purchasing officer: And there is a request here to keep the old glue supplier's account open, and to price eight thousand screws.
    Quality engineer: Sentiment. Please do not let it spoil a happy day.
    Managing director: This is the spirit I wanted. If only you could be as positive about the cardboard.
  question: Does the quality engineer expect the chairs made with the new glue to fail?
  verdict: yes
  reply: Yes. Her test chair evidently broke after six weeks, and she has reserved the returns bay for six weeks after delivery and avoided signing.

- id: take-all-the-time-you-need
  core: false
  difficulty: expert
  phenomenon: control
  setting: work
  text_type: thread
  origin: model-written
  content: |-
    Designer: I asked for six months off, from 1 March, to look after my father. The director wrote back: "Take all the time you need. Do not give us a thought, we shall manage very well without you. I have been thinking for a while about your future here." Should I be frightened?
    Copywriter: He told the old sales chief to take all the time he needed. The man is still taking it.
    Receptionist: I did not want to say, but two design jobs went up on the board this morning. And he has had your desk measured.
    Designer: Both mine?
    Personnel officer: One is a designer at your grade, starting on 1 March and ending on 31 August, with no extension. He made me put that in bold. The other is head of the studio, permanent.
    Copywriter: There you are. A stopgap, and then a new boss who will bring in her own people.
    Personnel officer: That one is odd, actually. We have needed a head since the autumn and the board wanted someone by spring, but he has fought them to put the start back to 1 September. Internal applicants only, with at least ten years in our studio.
    Junior designer: That rules me out, and everyone I sit with. We all came after the move, four years ago.
    Designer: Do not remind me. I am the last one who remembers the old building. I did eight years there.
    Caretaker: About the desk, he only wanted to know whether it would go through the door of the corner office.
    Copywriter: So he is even giving away your furniture. Get a lawyer.
    Receptionist: He has just asked me to post you an application form, in case you miss the notice. I call that rubbing it in.
  question: Is the director trying to ease the designer out of the company?
  verdict: no
  reply: No. His kind words are meant, as her cover is strictly temporary and the head's post is timed and defined so only she qualifies.

- id: video-editor-is-cursed-for-the-tears
  origin: model-translated
  content: |-
    Videographer: I've sent you the edited graduation video, tell me what you think
    Client: Damn you, man, what have you done to us?? 😭
    Client: My father, who has never shed a tear in his life, went out on the balcony blaming the dust, and my mother replayed it seven times until lunch burned. I'll never forgive you
    Videographer: Shall I change anything?
    Client: Don't you dare touch a second of it, you monster. And book us in for my sister's wedding right now
  question: Did the client like the video?
  reply: Yes. The curses are a joke, as the video moved his family and he wants the videographer for his sister's wedding.

  source_hash: d0cb9ef468ee
  text_hash: c53ad86b8880
- id: home-working-backed-in-principle
  origin: model-translated
  content: |-
    Employee: About my request to work from home next month, do you think you can approve it?
    Manager: I've read it, very carefully put together. In principle I'm all for the idea 👍
    Employee: So shall I go and tell HR?
    Manager: No rush. These things need looking at in the round, and we'll study it again when the time is ripe. Withdraw the entry in the system yourself for now, it doesn't look good sitting there. By the way, you're running the morning meetings in the conference room next month, so come in a bit early every day.
  question: Does the manager agree to the employee working from home next month?
  reply: No. The manager voices support but wants the request withdrawn and the employee in the office every day.
  source_hash: ad5c655edc1f
  text_hash: 934cb098f9f6

- id: dinner-some-day-is-booked
  origin: model-translated
  content: |-
    Former colleague: I've started the new job! All thanks to you fixing my résumé. I must buy you dinner some day 🍲
    Accountant: Hahaha, "some day" again. I've heard that countless times this year
    Former colleague: I can't speak for other people, but I mean it. That hotpot place you said you wanted to try, I've booked a table for tomorrow night and paid for the set menu. I'll pick you up outside your office after work. Just bring your appetite.
  question: Does the former colleague really intend to buy the accountant dinner?
  reply: Yes. The former colleague has booked a table, paid and offered to drive.
  source_hash: 841a9ac7dc20
  text_hash: 0842a11e5485
