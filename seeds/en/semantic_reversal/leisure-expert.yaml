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
