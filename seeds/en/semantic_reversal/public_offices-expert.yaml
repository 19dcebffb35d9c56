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
