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
