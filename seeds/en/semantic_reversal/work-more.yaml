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
  question: Is the writer turning down the job?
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
