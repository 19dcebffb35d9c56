- id: bank-app-protects-savings
  origin: model-translated
  content: |-
    ⭐⭐⭐⭐⭐ What a gem of an update. Since I installed it I have saved a ton, basically because I can't get in. I scan my fingerprint, it asks for my password; I type my password, it asks for my fingerprint. That's how we spend our afternoons. Bravo to the team, really, you've outdone yourselves. Tomorrow I'm moving my salary to another bank, so as not to impose.
  question: Is the customer satisfied with the update?
  reply: 'No. The praise is ironic: the customer cannot get into the app and is switching banks.'
  source_hash: 560cb2e14604
  text_hash: d1f15cd17332
- id: taco-stand-wrecks-the-diet
  origin: model-translated
  content: |-
    Terrible service, honestly 😤 You show up fully intending to have a light dinner and these guys have the nerve to make the tacos this good. That's four times this week already. The cook even says hi and saves my stool for me. My diet, destroyed. Please don't come, because then there's a line and I have to wait.
  question: Does the writer like the taco stand?
  reply: 'Yes. The complaint is a joke: the writer keeps going back because the tacos are so good.'
  source_hash: df166c7d70df
  text_hash: 2076ac6ebe84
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
- id: support-line-answers-at-once
  origin: model-translated
  content: |-
    Subject: You people are unbelievable
    For years I had been hearing things about your tech support, you can imagine which, and yesterday it was finally my turn. I called with the coffee made and the couch set up to spend the day with the hold music. Well, you picked up right away, the technician came before lunch and the connection is now flying. Outrageous. You can close the ticket, and pass my congratulations on to the young man.
  question: Was the customer happy with the tech support?
  reply: Yes. They picked up right away and fixed the connection, so the congratulations are sincere.
  source_hash: 6c8ab8e19140
  text_hash: c6d041959f9c
- id: blender-looks-lovely-switched-off
  origin: model-translated
  content: |-
    The blender arrived really fast, very well packed, and it looks gorgeous on the counter, I'll give it that. However, it smells of burning as soon as you add ice, the jug leaks from the bottom and after a week it stopped spinning. I've already asked for a refund. Save yourselves the grief and buy a different one 👎
  question: Does the writer recommend the blender?
  reply: No. The blender leaks and stopped spinning, so the writer is returning it and advises buying another.
  source_hash: 61a6607165b2
  text_hash: 986ac269b100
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
