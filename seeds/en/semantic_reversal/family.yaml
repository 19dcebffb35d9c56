- id: telescope-ruins-bedtime
  core: true
  difficulty: medium
  phenomenon: mock_complaint
  setting: family
  text_type: message
  origin: model-written
  content: |-
    I hope you are proud of yourself, little sister. Before your telescope arrived I was a respectable man who went to bed early. Now I stand in the yard until dawn, my dinner goes cold, and the neighbours cross the road to escape my lectures on the moon. You have wrecked my retirement. I have already ordered another lens, and I am holding you responsible for that too.
  question: Does the brother like the present?
  verdict: yes
  reply: Yes. His complaints are a joke, since he uses the telescope all night and has ordered another lens.

- id: uncle-and-the-fourth-move
  core: true
  difficulty: easy
  phenomenon: grudging_yes
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's your uncle. Moving again? That is the fourth time in three years, and I swore after the piano that I had carried my last box for you. My knees hate you. My van hates you. I'll be outside at eight on Sunday, so have everything packed, and there had better be coffee.
  question: Is the uncle going to help with the move?
  verdict: yes
  reply: Yes. He grumbles, but says he will be outside at eight on Sunday.

- id: ring-waits-for-the-owner
  core: true
  difficulty: hard
  phenomenon: polite_refusal
  setting: family
  text_type: message
  origin: model-written
  content: |-
    Darling, of course you may have my mother's ring for the proposal. I have always said it would be yours, it is written in my will, and nothing makes me happier than picturing it on her hand. You shall have it the very day I have finished with it. The doctor, by the way, says I have the heart of a woman of fifty. As you are proposing on Saturday, I am sending the address of a very good jeweller.
  question: Will the person who is proposing need another ring for Saturday?
  verdict: yes
  reply: Yes. She means the ring to pass on only after her death, and points to a jeweller for Saturday.

- id: sister-would-miss-graduation
  core: false
  difficulty: easy
  phenomenon: rhetorical_question
  setting: family
  text_type: message
  origin: model-written
  content: |-
    You ask if I might skip your graduation because of the long drive. Who taught you to read? Who sat up with you before every exam? Do you really think a few hours on the road could keep your big sister away? Have you met me?
  question: Does the sister plan to stay at home on the day of the graduation?
  verdict: no
  reply: No. Her questions are rhetorical and mean that the drive could never keep her away.

- id: grandmother-not-entirely-sorry
  core: false
  difficulty: medium
  phenomenon: understatement
  setting: family
  text_type: message
  origin: model-written
  content: |-
    So you have named the baby after me. Well, it is a serviceable name, and I suppose she had to be called something. I cannot say I object. I happened to mention it to the postman, the chemist and a number of people on the bus. If the ink on my card has run, that is the damp in this house.
  question: Is the choice of name a small matter to the grandmother?
  verdict: no
  reply: No. Her cool words hide deep feeling, since she has told everyone and apparently cried over the card.

- id: mother-says-it-is-fine
  core: false
  difficulty: medium
  phenomenon: control
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's Mum. So you are spending the holidays with your wife's family. That's fine. Don't give me a thought, I shall manage perfectly well all by myself. I was going to ring you anyway, because I have been trying for a month to find a way of telling you that I've booked a fortnight in the sun with my swimming friends. Twenty-six years I have cooked that dinner. I actually danced round the kitchen when I got your message.
  question: Is the mother hurt by the holiday plans?
  verdict: no
  reply: No. She really is fine with them, having already booked a trip of her own and feeling relieved.

- id: father-admires-the-tyres
  core: false
  difficulty: hard
  phenomenon: cross_message
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Son: Sorry I missed Grandma's lunch. I set off at nine, but the car broke down and I spent all day waiting for the tow truck.
    Mother: You poor thing. Your father went over to your place at noon to return the ladder, and he has been so worried.
    Father: Rotten luck, son. And what a considerate tow truck, to put the car back in your drive so early, with last night's snow still on the windscreen and not a mark behind the wheels. I left the ladder quietly, as your bedroom curtains were closed. Get some rest after your ordeal.
  question: Does the father believe his son's explanation?
  verdict: no
  reply: No. His sympathy is ironic, since the untouched snow showed that the car had never left the drive.

- id: grandfather-and-two-lodgers
  core: false
  difficulty: expert
  phenomenon: control
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Daughter: Dad, could you take our dog while we are away in August?
    Son: And our parrot, the same fortnight?
    Grandfather: Certainly not. I am not running a zoo. One of them digs up my beans and the other screams at dawn.
    Granddaughter: Relax, everyone. He said that about my rabbit last year, and then he built it a house with a porch.
    Grandmother: He spent all morning in the garage. He has cleared the corner by the window and come back from the market with a large sack.
    Daughter: I knew it! Dog biscuits. I shall cancel the kennels.
    Grandfather: Cancel nothing. The sack is for the one that at least has some conversation, and I suppose the corner is too. It had better not learn my cough.
    Son: Thank you, Dad. I knew you did not mean it.
    Granddaughter: And the fence he mended yesterday? That is not for anything with wings.
    Grandmother: That was because of the neighbour's goat. But he did stand a long while looking at the old lead on its hook.
    Daughter: So shall I bring the basket round on the evening before we leave?
    Grandfather: Bring yourself, and stay for supper. I am very fond of the great fool, but he pulled me over in the spring and my hip has not forgotten. For him my first answer stands. I rang the place you had booked, and his bill is paid.
    Granddaughter: Classic Grandad. He always says that.
  question: Is the grandfather willing to look after his daughter's pet in August?
  verdict: no
  reply: No. He gives in only over his son's parrot, and means his refusal of the dog, whose kennel bill he has paid.

- id: clock-bound-for-the-dump
  core: false
  difficulty: expert
  phenomenon: cross_message
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Eldest sister: Two things are left in Mother's house, the dresser and the tall clock. Speak now.
    Brother: The dresser is the finest thing she owned. I have dreamed of it since I was a boy. The clock is a coffin that ticks.
    Youngest sister: How funny, I was just about to ask for the dresser. I feel Mother meant it for me.
    Cousin: As she did the piano, the rug and the desk, each about a minute after he had admired it.
    Brother: I am heartbroken, but I give way. Who is taking the coffin?
    Eldest sister: It will not fit under my ceiling. For whoever is driving, it is 210 centimetres high and 50 wide. The dresser is 180 high and 160 wide.
    Brother's wife: Sorry, only just seen this and have not read back. Darling, the carpenter has finished that recess you ordered last month. It came out at 215 by 55, and he has levelled the floor as you asked. What is it for?
    Brother: Brooms.
    Youngest sister: Is the clock worth anything? If anyone cared for it, I might find a corner.
    Brother: It loses ten minutes a day and has worm. I pass the dump on my way home, so I suppose I can spare you all the trouble. Leave the winding key in it.
  question: Does the brother want the clock for himself?
  verdict: yes
  reply: Yes. He runs it down because his sister claims whatever he admires, and he has had a recess built to fit it.

- id: mother-never-looked-back
  core: false
  difficulty: expert
  phenomenon: rhetorical_question
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Daughter: The orchestra overseas wants an answer by Friday. It is three years at least, and I would be leaving you both with the orchard. I keep thinking I should turn it down, as Mum did hers.
    Father: I shall miss you horribly and I think you should stay. There, I have said it.
    Son: Ignore him. By the way, I have finished clearing the attic. I threw out the old seed catalogues, but Mum snatched back a yellow envelope from some music college, nearly worn through at the folds.
    Aunt: Has anyone got the radio from the packing shed? I wanted the Sunday concert.
    Father: Your sister keeps it in the car. She drives to the top field every Sunday at three to check the fence, and comes back with hay fever. Even in midwinter.
    Son: That fence has been perfect for years. Mum, you have gone very quiet.
    Mother: I was making jam. By all means do as I did, my love. Your father is right that you would be missed, and it is a good life. Have I ever once looked back? Did I keep the letter? Do I go off by myself to listen to other women play, and work out which chair would have been mine? One forgets all about it in thirty years or so. Ask anyone here.
    Father: There you are. Your mother agrees with me.
    Aunt: The pickers are hired for the next three harvests, incidentally. Somebody paid the deposit on Monday, and it was not your father.
    Daughter: So you both think I should stay?
    Mother: I have told you how well it worked for me. I would only ask you to read it twice.
  question: Does the mother want her daughter to join the orchestra?
  verdict: yes
  reply: Yes. The others' remarks show that she did keep the letter and still grieves, so her advice to stay is a warning against it.

- id: grandparents-share-one-phone
  core: false
  difficulty: expert
  phenomenon: sarcasm
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Daughter: Well, you two, you have seen the flat in town. What do you think? And do say who is typing, since you insist on sharing one phone.
    Grandparents' phone: I loved it. A lift, a warm bathroom and the doctor across the road. I would sign tomorrow. I have had enough of that hill, and so has my new knee.
    Grandparents' phone: Oh, it is paradise. I have always wanted to watch a car park change with the seasons. And a whole window box! Forty years of roses should fit in nicely if they take turns.
    Daughter: So Mum is keen and Dad is being Dad. I expected that. Dad, you could get an allotment.
    Son: I am not sure you have that right. You have been abroad a long time.
    Daughter: Mum has been on the waiting list for a knee for years, and Dad is never out of the garden.
    Son: She gave up her place when the injections worked. He is never out of the garden because the shed has a television. He could not tell a rose from a cabbage.
    Granddaughter: I drove one of them to the hospital for the operation in March, and the other one phoned every hour to ask whether he had woken up yet.
    Grandparents' phone: The agent says we can have it from June. I have started sorting the shed.
    Grandparents' phone: June is perfect. Everything will just be coming into flower for the new people. Do let us hurry.
    Daughter: Wonderful, that makes two of you. I shall ring the agent.
  question: Does the grandmother want to move to the flat?
  verdict: no
  reply: No. The keen writer with the new knee is the grandfather, so the sarcastic messages about losing the roses are hers.

- id: suitor-deserves-the-very-best
  origin: model-translated
  content: |-
    Good evening, my dear. It was a real joy to have you in our home when you came to ask for our daughter's hand, and your son is such a polite, decent young man, any family would be glad to have him. We have talked it over with her father and with her, and you know marriage is a matter of fate. May God send him a good girl who makes him happy, and don't forget to invite us to his wedding. The driver will bring the gift box you left back to you tomorrow just as it was, and we remain the dearest of friends 🌹
  question: Did the girl's family accept the marriage proposal?
  reply: No. The mother praises the young man, but wishes him another bride and returns the gift.

  source_hash: 21b81933a6c4
  text_hash: b07e7ab62cda
- id: barbecue-we-shall-see
  origin: model-translated
  content: |-
    Host: Hey, barbecue at my place on Sunday, you coming? Need to know so I can buy the meat 🥩
    Cousin: Ooh what a great plan!! Love it. Let me see how things go and I'll let you know, ok?
    Host: But do I count you in too?
    Cousin: Just buy for the ones who already confirmed, relax. And send pics, so I can see how it turned out. Next time I'm all in 🙌
  question: Does the cousin plan to go to the barbecue?
  reply: No. He sounds keen, but says to buy meat only for the others and leaves it for next time.
  source_hash: '990039e50978'
  text_hash: 48ae43f6c307

- id: father-is-no-taxi
  origin: model-translated
  content: |-
    Daughter: Dad, my flight leaves super early and there's no subway at that hour 🥺 can u drop me at the airport?
    Father: Oh come on, what next. You know how I love getting up early. This is not a taxi service.
    Daughter: Ok ok, I'll look for a bus...
    Father: Forget about buses. Put your suitcase by the door tonight, I've already filled the tank. And eat breakfast first.
  question: Is the father going to take his daughter to the airport?
  reply: Yes. He grumbles, but he has already filled the tank and tells her to have her suitcase ready.
  source_hash: f5132e438f66
  text_hash: 2231dbd9c5ee
