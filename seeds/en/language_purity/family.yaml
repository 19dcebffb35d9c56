- id: family-portrait-keeps-moving
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's your aunt again, about the family photograph. Forget the beach, because Grandpa's wheelchair sinks in the sand. We then settled on the bridge, but it is covered in scaffolding, so we are having it taken by the fountain. The photographer has also moved us from 10:30 to 17:15, when the light is softer. Iron your shirt, and bring a comb for the twins.
  question: Where and at what time will the family photograph be taken?
  answer: [term: fountain, time: 17:15]
  wrong: [term: beach, term: bridge, time: 10:30]
  terms:
    fountain: [fountain]
    beach: [beach, seaside, shore, seashore]
    bridge: [bridge, footbridge]
  reply: The family photograph will be taken by the fountain at 17:15.

- id: grandma-roasts-a-duck
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: family
  text_type: message
  origin: model-written
  content: |-
    Darling, the birthday dinner is now on Sunday, because your brother has to work on Saturday, when we meant to have it. I had promised you lamb, but the butcher had none worth buying, so I am roasting a duck. Come hungry, and bring back my big saucepan.
  question: What will be roasted for the birthday dinner, and on which day of the week is the dinner?
  answer: [term: duck, weekday: sun]
  wrong: [term: lamb, weekday: sat]
  terms:
    duck: [duck, duckling]
    lamb: [lamb, mutton]
  reply: A duck will be roasted for the birthday dinner on Sunday.

- id: wedding-present-after-the-aunts
  core: true
  difficulty: hard
  phenomenon: conditional
  setting: family
  text_type: message
  origin: model-written
  content: |-
    We cousins had agreed on a mirror for the wedding, at 60 euros each. Then we chose a cradle instead, at 75 euros each, with a rule: if any relative had already bought one, we would give a bookcase and each add 10 euros to that share. Our aunt swore she had bought nothing, so I nearly ordered. It turns out she was being exact: her husband bought it, and it is hidden in their garage, little rockers and all. He offered to return it, but we would not hear of it. The youngest wanted to go back to the first share and was outvoted.
  question: What will the cousins give, and how much will each pay?
  answer: [term: bookcase, number: 85]
  wrong: [term: mirror, term: cradle, number: 60, number: 75]
  computed: [number]
  terms:
    bookcase: [bookcase, bookshelf, bookshelves, shelf, shelves, shelving]
    mirror: [mirror]
    cradle: [cradle, crib, cot]
  reply: The cousins will give a bookcase, and each will pay 85 euros.
