- id: woken-twice-for-nothing
  core: false
  difficulty: expert
  phenomenon: control
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Ward manager: For the night report: the surgeon was called in from home twice. The new trainee rang her at one about the boy with the swollen leg, and the senior trainee rang at five about the woman with the fever. The leg turned out to be a tight bandage. The woman went straight to theatre and is recovering.
    Surgeon: My particular thanks for the call at one. Forty minutes through sleet to loosen a bandage. I cannot remember a better use of my night. As for the call at five, how considerate to let me have my rest first.
    Senior trainee: Thank you. I had been watching her temperature since midnight and did not want to bother you until I was sure.
    New trainee: I am so sorry. I could not find a pulse in his foot, and the card on the wall says to ring at once and touch nothing.
    Night nurse: Do not take it to heart. She is like this with everyone.
    Ward manager: Shall I have that card taken down? It is twenty years old and nobody knows who wrote it.
    Surgeon: I wrote it, the week after a boy lost his leg while I waited until I was sure. Have it reprinted larger. The rota needs changing, too: one of last night's pair is not to be left in charge again until we have had a long talk, and it is not the one who has apologised.
  question: Does the surgeon think the new trainee was right to call her?
  verdict: yes
  reply: Yes. Her thanks for that call are sincere, since it followed her own rule, and her displeasure is with the trainee who waited.

- id: tablets-that-go-a-long-way
  core: false
  difficulty: expert
  phenomenon: sarcasm
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Daughter: Could everyone check that Dad is managing his medicines? Dad, you are in this group too, so behave.
    Father: I take everything I am told to, like a lamb.
    Pharmacist: Twenty days ago I delivered sixty heart tablets, to be taken twice a day, and thirty for his stomach, once a day. Could somebody count what is left?
    Home carer: The round ones are down to ten. Of the long ones there are fifty-four.
    Daughter: Fifty-four? That cannot be good.
    Son: Calm down. He had most of an old box of the long ones in the bathroom. He will have been finishing those first.
    Father: Exactly what I was about to say.
    Daughter: Oh, thank goodness. And his dizzy spells have stopped, the ones he blamed on the tablets, so he must have got used to them.
    Home carer: Is that the box with the torn lid? I gave it to the pharmacist at the door when she brought the new ones. She counted them and took them away. There is nothing else in the house, I do all the cupboards.
    Son: Well, he says he takes them, and he has never lied to us.
    Pharmacist: I remember the box. Sir, I must scold you about the stomach tablets, which you are gobbling up at the rate of one a day. With the others you are an example to us all. Most of my patients need a new box every month, and you have found a way to make one last over half a year. I am so impressed that I have asked your doctor to drop in this afternoon and learn your method.
    Father: You see? Top of the class.
  question: Does the pharmacist believe the father has been skipping his heart tablets?
  verdict: yes
  reply: Yes. Her praise is sarcastic, since only six of sixty heart tablets have gone in twenty days and she removed the old box herself.

- id: finance-director-gives-nothing
  core: false
  difficulty: expert
  phenomenon: grudging_yes
  setting: health
  text_type: minutes
  origin: model-written
  content: |-
    The head of the children's ward asked for 60,000 to turn the old linen store into a room where parents can sleep. The head of the eye clinic asked for 25,000 for a new waiting area.
    The finance director said the eye clinic's plan was the best he had read in years, and that he would keep it on top of his pile for as long as he held office. The parents' room, by contrast, was sentimental nonsense. The hospital was not an inn. He would allow 20,000 and not a coin more, and he wished the minutes to show that the request had been cut by two thirds, as the regional board was watching for extravagance.
    The ward head said that a third of a room was of no use to anyone. The estates officer pointed out that the 60,000 was made up of 18,000 for rewiring, 15,000 for a washroom, 7,000 for beds and 20,000 for the remaining building work.
    The finance director said he was glad the wiring had been mentioned. It was a disgrace, and he was ordering it replaced at once from the safety budget, with sockets wherever the plan happened to show them. He had also been meaning to complain that the ward was one washroom short of the hygiene standard. That would be put right from central funds, and since the only pipes were in the linen store, the ward would have to put up with having it there.
    The ward head asked whether parents were to sleep on the floor. The finance director said that was not his concern. He had troubles of his own, having ordered in error some folding beds, of the very model in her appendix, which the supplier would not take back. She would oblige him by storing them somewhere.
    The eye clinic's head thanked him for his support. The ward head, who had joined by telephone on a poor line, asked that her disappointment be recorded. The finance director said he would be delighted, and asked for it to be underlined in the copy for the board.
  question: As the finance director has arranged things, will the ward have to find more money for the parents' room?
  verdict: no
  reply: No. He cuts the request only for show, covering the wiring, washroom and beds by other means and granting the remaining 20,000.
