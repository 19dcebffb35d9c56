- id: physio-steals-the-excuse
  core: true
  difficulty: easy
  phenomenon: mock_complaint
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    To my physiotherapist:
    I wish to lodge a complaint. For years my bad back excused me from carrying the shopping and dancing at weddings. After eight sessions with you the pain is gone, and so is my excuse. On Saturday I was made to dance until midnight. Please accept the enclosed chocolates as your punishment.
  question: Is the patient dissatisfied with the treatment?
  verdict: no
  reply: No. The complaint is a joke, as the pain has gone and the patient sends chocolates in thanks.

- id: pharmacist-and-the-decimal
  core: true
  difficulty: medium
  phenomenon: understatement
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    Good afternoon, doctor, it's the pharmacy. Lovely to see such clear handwriting for once. Just a tiny thing about the prescription for the baby: the decimal point seems to have wandered one place to the right, which is perhaps less than ideal. I've locked the bottle away and sent my assistant running after the parents in case they have any at home. Do ring when you have a moment. I'll stay by the phone, all night if need be.
  question: Does the pharmacist consider the mistake serious?
  verdict: yes
  reply: Yes. The mild wording is understatement, since the pharmacist locked the bottle away, sent someone after the parents and will wait all night.

- id: surgeon-who-did-nothing
  core: true
  difficulty: hard
  phenomenon: control
  setting: health
  text_type: review
  origin: model-written
  content: |-
    I travelled five hours to see this famous surgeon, and what did I get? Ten minutes, a glance at my shoes and the advice to buy wider ones. Genius. Two other clinics had already offered me an operation and three months on crutches, but why would I want all that attention? My sister, who drove me, still says we were robbed, and she will tell you so. She had time to say it often on last week's mountain walk, whenever I stopped to let her catch up.
  question: Does the reviewer think the surgeon's advice was good?
  verdict: yes
  reply: Yes. The praise is meant, since the reviewer avoided an operation and now outwalks the sister in the mountains.

- id: dentist-would-love-to
  core: false
  difficulty: easy
  phenomenon: polite_refusal
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, this is the dental practice, about your request to register. We would love nothing more than to have you, and we are touched that your neighbour spoke so well of us. Our list has been full since the spring, and looks like staying so for years. The practice by the station is said to be very good. We wish you and your teeth all the best.
  question: Is the practice accepting the new patient?
  verdict: no
  reply: No. Behind the warm words, its list is full and it points to another practice.

- id: bracelet-gets-the-credit
  core: false
  difficulty: medium
  phenomenon: sarcasm
  setting: health
  text_type: message
  origin: model-written
  content: |-
    Wonderful news about your infection, and all thanks to the copper bracelet! Six weeks you wore it with no change at all, while it quietly gathered its strength. Then it struck, on the very day after you started the antibiotics I prescribed. I shall write to the medical journals at once. In the meantime, do humour me and finish the tablets.
  question: Does the doctor believe the bracelet cured the infection?
  verdict: no
  reply: No. The doctor is being sarcastic, pointing out that recovery began only after the antibiotics were started.

- id: night-nurse-says-the-word
  core: false
  difficulty: hard
  phenomenon: cross_message
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Night nurse: Quickly, while he is asleep. The man in the end bed reads my messages over my shoulder and frightens easily. So if I ever write that he is doing splendidly, come at once. If I grumble about him, all is well.
    Doctor: Understood. How is the ward?
    Night nurse: The end bed is impossible, he wants more pillows.
    Doctor: And now, an hour on? I was about to lie down.
    Night nurse: The woman by the door is doing badly at her crossword. Our friend with the pillows has stopped asking for things, and I am happy to say he is doing splendidly. Sleep well!
  question: Does the nurse want the doctor to come now?
  verdict: yes
  reply: Yes. The cheerful report on the man in the end bed is their agreed signal to come at once.

- id: radiologist-calls-it-nothing
  core: false
  difficulty: hard
  phenomenon: control
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Patient's wife: You said the shadow on his scan was "probably nothing", and then you showed it to three colleagues and asked to keep a copy. I know how doctors talk.
    Radiologist: It is a little unusual, and I would not lose sleep over it. I do want him back this week, and I have asked the professor to be there. He should bring the same shirt. In thirty years I have never seen a pocket full of fishing weights imitate a disease so perfectly, and now that I have seen his clear second scan, the students must have their turn at being fooled.
  question: Is the radiologist worried about the patient's health?
  verdict: no
  reply: No. The reassurance is literal, since the shadow came from fishing weights and the return visit is for teaching.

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
  question: Does the pharmacist believe the father has been taking fewer heart tablets than prescribed?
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
