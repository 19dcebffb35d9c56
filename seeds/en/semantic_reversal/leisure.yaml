- id: poems-deserve-another-home
  core: true
  difficulty: easy
  phenomenon: polite_refusal
  setting: leisure
  text_type: email
  origin: model-written
  content: |-
    Thank you for letting our magazine read your poems. They were passed around the whole office, and the one about the ferry moved us all. Work of this quality deserves a publisher with more room than we have, and we are sure you will find one soon. We are returning the manuscript with our admiration.
  question: Is the magazine going to publish the poems?
  verdict: no
  reply: No. Despite the compliments, it returns the manuscript and suggests finding another publisher.

- id: barn-for-the-brass-band
  core: true
  difficulty: medium
  phenomenon: grudging_yes
  setting: leisure
  text_type: message
  origin: model-written
  content: |-
    A brass band, rehearsing in my barn? It is the worst idea I have heard all year. The hens will stop laying, and I came to the country for peace. I told your conductor as much, and my wife agrees with me. The light switch is behind the hay, the key is under the blue bucket, and anyone still blowing after ten will answer to me.
  question: Will the band have to look for another place to rehearse?
  verdict: no
  reply: No. The farmer complains but tells the band where the key is and when to stop playing.

- id: chess-rival-asks-for-mercy
  core: true
  difficulty: hard
  phenomenon: mock_complaint
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Club secretary: We have had a complaint that the new girl is too strong for the evening group. Should I move her to the weekend?
    Oldest member: Too strong? She is a menace. Twenty years unbeaten, and now I lose every week to a child with a lollipop. I lie awake over it. I have had to open books I had not touched since my youth, and my wife says I have started whistling again. Move the little monster by all means, and let me know what time the weekend group starts, so I can change my shifts.
  question: Does the oldest member want to stop playing against the girl?
  verdict: no
  reply: No. The complaints are affectionate, and he would change his shifts to follow her to the weekend group.

- id: honoured-to-judge-the-jam
  core: false
  difficulty: easy
  phenomenon: control
  setting: leisure
  text_type: letter
  origin: model-written
  content: |-
    Dear committee,
    What an honour to be asked to judge the jam at the village fair. You are far too kind, and there must be many people better qualified. I have looked carefully at my diary, and the day is free. I shall arrive at ten with my own spoon.
  question: Is the writer accepting the invitation?
  verdict: yes
  reply: Yes. The modest thanks lead to a real acceptance, with a promise to arrive at ten.

- id: novel-kept-me-up-in-anger
  core: false
  difficulty: medium
  phenomenon: control
  setting: leisure
  text_type: review
  origin: model-written
  content: |-
    I shall never forgive this author. She kept me up until four, and I threw the book across the room when it ended. People usually say that as a compliment. I stayed up because my reading group met the next day, and I threw it because, after six hundred pages, the whole thing turns out to be the dog's dream. The charity shop has my copy, and the rest of her books with it.
  question: Does the reviewer regard the novel as a waste of time?
  verdict: yes
  reply: Yes. The anger is real, as the reviewer read on only from duty and gave away all the author's books.

- id: violin-maker-hears-the-label
  core: false
  difficulty: hard
  phenomenon: quoted_request
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Collector: The dealer writes: "Your friend will surely confirm that the violin is three hundred years old. Please have him put his opinion in Italian for our files."
    Violin maker: Gladly. It is the most remarkable old instrument I have ever handled. The master was far ahead of his time: he used a glue that the rest of us got only in my father's day, and he used it under the original varnish, in joints that have never been opened. Even the woodworms were artists. Every hole is perfectly straight and exactly the width of my smallest drill. Congratulate the dealer on his find.
  question: Does the violin maker think the instrument is a fake?
  verdict: yes
  reply: Yes. The admiration is ironic, as modern glue in unopened joints and drilled wormholes show recent manufacture.

- id: three-hours-beside-a-bog
  core: false
  difficulty: expert
  phenomenon: control
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Club secretary: Please send your impressions of the weekend. The older guide led the summit walk, and the younger one led the valley walk.
    Retired nurse: The valley was a triumph. We took a wrong turn, sat beside a bog for three hours in the drizzle and never saw the waterfall. Give that man a medal.
    Student: The summit was just as thrilling. I have always wanted to run up a mountain without stopping for lunch.
    Photographer: Oh, mine was perfect. Soaked to the knees, bitten all over, and not a waterfall in sight. I could not have asked for a better guide.
    Club secretary: Three complaints, then. I have you down for the summit, by the way.
    Photographer: I swapped with the treasurer at breakfast. Thank goodness, or I would have missed all that lovely mud.
    Treasurer: And I got the blisters. Did anyone ever get a picture of that black stork? Somebody in this club has spent six years trying.
    Retired nurse: Some big dark bird was standing in the bog. The guide whispered that he had come that way on purpose, and one of us lay in the reeds clicking away while the rest froze.
    Club secretary: I can ask for refunds, or put the money towards another outing with the same guide. Let me know which.
    Retired nurse: The refund, much as it pains me to part from such a genius.
    Photographer: Six years, and I finally have it, with its wings spread. Put mine towards the next outing. What a guide.
  question: Is the photographer pleased with the guide who led the walk they went on?
  verdict: yes
  reply: Yes. Unlike the others, the photographer means the praise, having finally photographed the stork and chosen another outing with the same guide.

- id: soprano-means-her-modesty
  core: false
  difficulty: expert
  phenomenon: control
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Choirmaster: Who will take the solo this year?
    Senior soprano: Oh, please, not me. My top notes are gone. Give it to someone young.
    Tenor: Here we go. Last year it took three phone calls and a bunch of tulips.
    Alto: She has had the score out of the library since May, and I hear that solo through her wall every Tuesday. The top notes have never sounded better.
    Bass: And my wife has just altered her green concert gown. Took it in and let the hem right down.
    Youngest member: I could not possibly put myself forward. I only started lessons in May, and I have nothing to wear that would be long enough.
    Choirmaster: Who teaches you?
    Youngest member: I promised not to say. Tuesdays, and she will not take any money.
    Tenor: I am off to buy the tulips.
    Senior soprano: Lovely, but keep them for the night, and hold them up high. I really could not. And somebody should look in the parcel under her chair.
  question: Is the senior soprano hoping to be talked into singing the solo?
  verdict: no
  reply: No. Her refusal is real, since the singing and the altered gown are explained by her secretly preparing the youngest member for it.

- id: director-answers-from-the-ferry
  core: false
  difficulty: expert
  phenomenon: cross_message
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Stage manager, 09:00: Our director is at sea today, so her answers may be slow. Send her your ideas.
    Wardrobe mistress, 09:20: I propose that we drop the hired costumes and make our own out of old curtains.
    Lead actor, 11:00: I propose that we move the whole play out of the hall and perform it in the open air, by the waterfall.
    Treasurer, 13:00: I propose that we double the ticket price.
    Director, 15:02: That is the first sensible idea anyone has had this year. Go ahead, and take whatever you need from the cash box.
    Director, 15:02: Inspired. I have always felt that the one thing wrong with our productions is that people can hear them.
    Director, 15:03: That is shameless robbery, and I suppose it is the only way to pay for the roof.
    Lead actor, 15:10: Three answers, and I am taking the first, as mine was the only artistic idea. Sensible, she says! I have booked the riverbank for November.
    Wardrobe mistress, 15:15: Then I suppose I am the inspired one. I did not think curtains rustled that much, but I shall line them.
    Stage manager, 15:30: For what it is worth, her phone sent everything together when the ferry came into range. If you press on the messages, it shows they were written at 09:35, 11:10 and 13:25.
    Lead actor, 15:40: Sensible or inspired, it is a compliment either way. The posters have gone to the printer.
  question: Does the director approve of performing the play outdoors?
  verdict: no
  reply: No. Her answer to that idea was the second, which sarcastically implies that the waterfall would drown out the actors.

- id: bridesmaid-resents-being-asked
  origin: model-translated
  content: |-
    Bride: Babe, we've set the date! I'd love you to be my bridesmaid, only it's a bit far, so if you're busy, forget it 🥺
    Former roommate: ??? You have the nerve to ask
    Former roommate: Who brought you lunch every day for four years of college? Who stayed up cursing your boyfriend with you whenever you two fought? And now I get "forget it"?
    Bride: I was just afraid you couldn't get time off
    Former roommate: Am I saving my leave so it can earn interest? Who else were you going to give that spot to? Do I have to tell you my size again? 😤
  question: Is the former roommate willing to be the bridesmaid?
  reply: Yes. Her string of rhetorical questions means that the role is obviously hers.
  source_hash: 9c9380319e5d
  text_hash: b144f06db567
