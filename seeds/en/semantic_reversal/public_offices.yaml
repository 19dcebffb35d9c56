- id: library-for-people-with-jobs
  core: true
  difficulty: easy
  phenomenon: rhetorical_question
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council discussed keeping the library open in the evenings. The deputy mayor said: "What use is a library that shuts before anyone gets home from work? Are children supposed to do their homework under a street lamp? Is there any cheaper way to do this town some good?"
  question: Does the deputy mayor support evening opening?
  verdict: yes
  reply: Yes. The questions are rhetorical and all argue that the library should stay open later.

- id: clerk-sends-the-form-back
  core: true
  difficulty: medium
  phenomenon: control
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    I must congratulate the clerk who sent my pension form back three times. Such an eye for detail. The first time she found a missing signature, and the second time a wrong date. The third time she noticed that I had left out eleven years at the cannery, which I had no idea counted. My pension is nearly a third higher as a result. I do hope her superiors get to hear exactly how she spends her time.
  question: Is the writer grateful to the clerk?
  verdict: yes
  reply: Yes. The congratulations are sincere, because her checking raised the writer's pension by nearly a third.

- id: who-could-oppose-the-bridge
  core: true
  difficulty: hard
  phenomenon: rhetorical_question
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    Asked for her position on the footbridge, the treasurer said: "Who could be against a bridge? Who would deny our children a safe way to school? That is what the chairman keeps asking us, and very stirring it is. May I add some questions of my own? Which child lives on the far bank? Did the school not move to this side last year? And is it not a happy chance that the only building over there is the chairman's restaurant?"
  question: Does the treasurer believe the footbridge is needed for schoolchildren?
  verdict: no
  reply: No. She only quotes the chairman's appeal, and her own questions imply that the bridge would serve just his restaurant.

- id: licence-in-eleven-minutes
  core: false
  difficulty: easy
  phenomenon: control
  setting: public_offices
  text_type: review
  origin: model-written
  content: |-
    Oh, the joys of the licensing office. I took the whole day off and brought a thick novel, and I never got past page two. Eleven minutes, door to door, with a clerk who smiled and filled in half the form for me. Simply wonderful. I spent the rest of the day at the beach.
  question: Is the visitor complaining about the service?
  verdict: no
  reply: No. The praise is meant, as the visit took eleven minutes and the clerk was helpful.

- id: twin-town-statue-gift
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Clerk: A letter from our twin town: "We would like to give you a bronze stag, five metres tall, for your main square. Please reply in Polish so that our council can read it."
    Mayor: How magnificent. Tell them we are overwhelmed, and that it would be selfish of us to deprive their own citizens of such a masterpiece. We could never live with ourselves. Say that we shall visit it often, and that a small photograph would have pride of place in my office.
  question: Is the mayor accepting the statue?
  verdict: no
  reply: No. The mayor's flattery is a way of leaving the statue in the other town and taking only a photograph.

- id: fire-chief-bored-by-the-rule
  core: false
  difficulty: hard
  phenomenon: mock_complaint
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council reviewed the smoke alarm rule, which lapses in June unless renewed. The fire chief said it had been a disaster for his service. His crews now arrived to find families standing on the pavement and a scorched pan, and had nobody to carry down a ladder. He had not had a medal in three years, and the undertaker no longer sent him a calendar. Members who missed the old excitement need only sit on their hands until June, and he would personally take them along to see it.
  question: Does the fire chief want the rule renewed?
  verdict: yes
  reply: Yes. His complaints really show that the rule saves lives, and he warns what letting it lapse would bring.

- id: inspector-will-not-wink
  core: false
  difficulty: hard
  phenomenon: control
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Stallholder: My permit expires on Friday and the renewal takes a week. Could I still trade on Saturday?
    Market inspector: Trading without a permit is forbidden. I might mention that I am at a wedding all Saturday, a long way off, and will see nothing whatever.
    Stallholder: Say no more. Enjoy the wedding!
    Market inspector: I mention it because my deputy will be covering, and I did not want you to think he was an impostor. I have given him the list of expired permits, with yours on it, and asked him to start at your end. There is a one-day permit at the front desk.
  question: Is the inspector hinting that the stallholder can get away with trading without a permit?
  verdict: no
  reply: No. The ban is meant, as the inspector has told the deputy to check that stall and points to a one-day permit.

- id: accordion-under-her-window
  core: false
  difficulty: expert
  phenomenon: mock_complaint
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council took up the draft rules for the market square. The clerk reminded members that the draft bans all trading and performing there without a stall, except as allowed by clause 4, which covers flower sellers, and clause 5, which covers street musicians. The member for the harbour had tabled an amendment to delete clause 4.
    The member for the old town said that nobody had suffered from street music as she had. The accordion player had stood under her window for nineteen years and knew six tunes. She had been made to hear them through her husband's last illness, when he insisted on having the window open, and she was now unable to get up in the morning until the wretched thing began. As to the amendment, she had no views on flowers and would go along with it.
    The member for the harbour said there had been a misunderstanding, since he had nothing against flowers. The clerk apologised. In the copies sent out that morning the two clauses had changed places, and the amendment referred to the new numbering. She had been reading from the old one.
    The member for the old town said that this altered matters, and that she was grateful to her colleague for offering her peace and quiet at last. She had often wondered what it would be like to sit in that flat in complete silence. She then moved that the amendment be referred to the subcommittee on street furniture, so that so important a reform could have the attention it deserved, and that the draft take effect unamended in the meantime.
    The member for the harbour thanked her for her support and asked when the subcommittee would next meet. The clerk said that it met when its chair saw fit, and had last done so eleven years ago. Asked who the chair was, the member for the old town said that she had that honour, and that she was extremely busy.
    The motion was carried by five votes to four.
  question: Does the member for the old town want street musicians to go on playing in the square?
  verdict: yes
  reply: Yes. Her complaints are affectionate, and she buries the amendment that would ban the musicians in a subcommittee she never convenes.

- id: auditor-cries-thief-again
  core: false
  difficulty: expert
  phenomenon: control
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Auditor: Good morning, parks department. I have finished your books, and I am sorry to announce that there is a thief among you.
    Office manager: Every year! Last time it was a missing stapler and she asked us all for fingerprints.
    Junior clerk: I confess. I took twelve from the coffee tin for a taxi and put it back on Monday.
    Auditor: I saw your little note, and you will be taken away in chains. Who looks after the pond in the north park? I so enjoyed the invoice for its new fence, and the three for repainting it.
    Works supervisor: That is me. Water is hard on paint.
    Gardener: The north pond? We filled that in six years ago. It is a football pitch. The pond with a fence is in the south park.
    Works supervisor: A slip of the pen, then. North for south.
    Office manager: There, mystery solved. Shall I order the usual cake for the signing?
    Auditor: That was my own first thought, so I had a delightful walk round the south pond. Its fence has its own invoices, from another firm, all in order. Then I strolled over to thank the north firm, and do you know, it is a garage behind somebody's mother-in-law's house. Such a small world.
    Junior clerk: Am I still in chains?
    Auditor: You are pardoned. Do have the cake without me, as I seem to have left my signing pen at home. I shall pop in tomorrow with two friends who are very interested in fences. Nobody need tidy anything, and I have borrowed the key to the filing room to make sure that nobody feels obliged to.
    Office manager: She kills me. Same jokes every year.
  question: Does the auditor really believe that money has been stolen?
  verdict: yes
  reply: Yes. Despite her joking manner she means it, having found invoices for a nonexistent fence, withheld her signature and secured the files.

- id: engineer-will-watch-from-the-bank
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Town clerk: The engineer from abroad has reported on the old bridge: "A charming structure. It will carry five tonnes with dignity, and after that it will make history. Please send any questions in Dutch, as my assistant is on leave."
    Festival organiser: Perfect. The float weighs four.
    Bandmaster: Is that with us on it? There are twenty of us, about two tonnes with the instruments.
    Festival organiser: That is empty, but you could march behind.
    Bandmaster: We ride, as we have for a century. The mayor promised.
    Mayor: I did, and so they shall. But we can leave off the plaster whale.
    Carpenter: The whale is paper these days. I can lift it with one hand.
    Town clerk: I sent her all of the above, and she answers: "How wise to leave off the whale. I would not dream of interfering with a tradition, and I am sure this year's crossing will be talked about for another century. Thank you for offering me the seat beside the driver. I shall enjoy it more from the bank, upstream. Does the band swim?"
    Mayor: There we are, she calls it wise. Print the route.
  question: Does the engineer think the bridge can safely carry the float as planned?
  verdict: no
  reply: No. With the band the float weighs about six tonnes against her limit of five, and her compliments predict a collapse.
