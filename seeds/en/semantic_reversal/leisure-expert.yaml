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
