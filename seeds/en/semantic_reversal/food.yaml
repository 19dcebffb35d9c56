- id: taco-stand-wrecks-the-diet
  origin: model-translated
  content: |-
    Terrible service, honestly 😤 You show up fully intending to have a light dinner and these guys have the nerve to make the tacos this good. That's four times this week already. The cook even says hi and saves my stool for me. My diet, destroyed. Please don't come, because then there's a line and I have to wait.
  question: Does the writer like the taco stand?
  reply: 'Yes. The complaint is a joke: the writer keeps going back because the tacos are so good.'
  source_hash: df166c7d70df
  text_hash: 2076ac6ebe84

- id: stew-can-be-eaten
  origin: model-translated
  content: |-
    Daughter-in-law: So how was my stew? Be honest 😬
    Father-in-law: Meh. It's edible. I've had worse.
    Daughter-in-law: Oh... well, I'll take the leftovers down to the dog
    Father-in-law: Hold it right there. The leftovers are already in my fridge, and that's after I went back for more three times. And maybe pass the recipe to your mother-in-law, but make it look like your idea.
  question: Did the father-in-law like the stew?
  reply: Yes. He plays it down, but he went back for more three times, kept the leftovers and wants the recipe.
  source_hash: 68349fd9e305
  text_hash: 56ed2e96c50e

- id: beef-noodles-spare-the-cow
  origin: model-translated
  content: |-
    The owner deserves a thumbs up 👍 I got the signature beef noodles with extra meat, opened the box, and the slices were so thin the light came through. What knife skills. At this rate one cow could last to the end of the year and come away with only a flesh wound. A true saint. Very considerate of my figure too: I finished and it was as if I hadn't eaten, so I made instant noodles afterwards. Keep up the good work.
  question: Is the customer satisfied with the size of the portion?
  reply: No. The praise is sarcastic, since there was hardly any meat and the customer was still hungry.
  source_hash: 41b1d072064b
  text_hash: f4cfa81e49d9
