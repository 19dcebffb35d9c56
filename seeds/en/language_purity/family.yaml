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

- id: knitter-gives-up-on-heels
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: family
  text_type: letter
  origin: model-written
  content: |-
    My dear grandson, I have given up on the socks I promised you, because I can no longer see to turn a heel. You are getting a scarf, and a very long one. Straight rows go so quickly that I shall post it on 6 October. That is a good deal better than 20 October, which is what I told your mother.
  question: What is the grandson getting, and on what date will it be posted?
  answer: [term: scarf, date: 10-06]
  wrong: [term: socks, date: 10-20]
  terms:
    scarf: [scarf, scarves, muffler]
    socks: [socks, sock, stocking]
  reply: The grandson is getting a scarf, which will be posted on 6 October.

- id: uncle-and-the-circus-tickets
  core: false
  difficulty: medium
  phenomenon: revert
  setting: family
  text_type: message
  origin: model-written
  content: |-
    Sis, about my treat for your girls. I had promised the circus, then panicked at the prices and told them it would be the zoo. A neighbour has just given me free tickets, so I can keep my promise after all. They are only valid on Monday, so that is when I will fetch the girls. Sorry if you had already made plans for a quiet Tuesday, as we first agreed.
  question: Where will the girls be taken, and on which day of the week?
  answer: [term: circus, weekday: mon]
  wrong: [term: zoo, weekday: tue]
  terms:
    circus: [circus]
    zoo: [zoo, zoological garden]
  reply: The girls will be taken to the circus on Monday.

- id: grandma-lifts-her-veto
  core: false
  difficulty: hard
  phenomenon: refused_change
  setting: family
  text_type: message
  origin: model-written
  content: |-
    You asked where things stand with Grandpa's surprise. We had settled on a goat, to be delivered on Thursday. Our aunt wanted a parrot instead, and our uncle wanted Saturday. Grandma vetoed his idea and let hers through. Then the twins proposed a puppy on Sunday, and Grandma said she would sooner lift her veto than accept any part of that. We took her at her word, and she lifted it. She has since learned how long parrots live and withdrawn the only consent she gave at the start.
  question: Which animal will Grandpa be given, and on which day of the week?
  answer: [term: goat, weekday: sat]
  wrong: [term: parrot, term: puppy, weekday: thu, weekday: sun]
  terms:
    goat: [goat]
    parrot: [parrot]
    puppy: [puppy, puppies, dog]
  reply: Grandpa will be given a goat on Saturday.

- id: naming-party-swapped-and-unswapped
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's your cousin. The baby's naming party was to be on the terrace on 16 August, and our engagement party in the kitchen a week before that. Mother swapped the two dates, which put the baby on 9 August. Then she swapped the rooms as well. Today she has undone the first swap only, and postponed whichever party now falls later by five days, so that the godfather can come. She thought of moving that one to the garden too, but the wasps have decided her against it.
  question: Where will the baby's naming party be held, and on what date?
  answer: [term: kitchen, date: 08-21]
  wrong: [term: terrace, term: garden, date: 08-16, date: 08-09]
  computed: [date]
  terms:
    kitchen: [kitchen]
    terrace: [terrace, patio, veranda]
    garden: [garden]
  reply: The baby's naming party will be held in the kitchen on 21 August.

- id: anniversary-lunch-second-choice
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Eldest daughter: Our parents' anniversary lunch is fixed for 10 September in the orchard. The family photograph is a separate outing, with a date still to be found.
    Son: I asked them both for a fallback. Mum would choose the barn, and Dad the courtyard.
    Youngest daughter: I am on duty that day. Can we make the lunch a week later?
    Eldest daughter: Agreed, 17 September. The photograph can have the date we have just freed.
    Cousin: Forwarding this from the cook we have hired across the border: "I can cook on any of your dates. Please send the final plan in Italian, as I pass it straight to my staff."
    Son: The pickers will be among the trees all month, so we cannot eat there. Let us use the fallback of whichever parent lost the argument about the cake.
    Eldest daughter: Agreed. Mum wanted lemon and Dad wanted walnut.
    Youngest daughter: I ordered walnut, so that settles it.
    Cousin: You did, but your mother rang the baker afterwards and changed it, and your father has given in.
    Son: Then that is the result that counts. Also, the photographer has postponed us by four days.
    Eldest daughter: In that case, let us have the lunch the day before the photograph, so that our aunt needs only one trip.
    Youngest daughter: That would be my last day on duty. The day after the photograph would work.
    Eldest daughter: The day after, then. Everyone has confirmed.
  question: Where and on what date will the anniversary lunch be held?
  answer: [term: courtyard, date: 09-15]
  wrong: [term: orchard, term: barn, date: 09-10, date: 09-17]
  computed: [date]
  terms:
    courtyard: [courtyard, yard, patio, inner court]
    orchard: [orchard, fruit garden, grove]
    barn: [barn, granary, hayloft]
  reply: The anniversary lunch will be held in the courtyard on 15 September.

- id: great-aunts-four-keepsakes
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: family
  text_type: letter
  origin: model-written
  content: |-
    Dear all,
    As your great-aunt's executor, I owe you an account of where we stand. She left four keepsakes to the four of you, one each: the necklace, the painting, the sewing machine and the telescope. My last letter gave the painting to the doctor, the necklace to the teacher, the telescope to the sailor and the sewing machine to the student, who was to collect hers on 12 January.
    That letter followed the will in the desk. We have since found a later one in the piano stool, and the notary says that it alone counts. It assigns nothing. You are to choose in turn, youngest first, except that anyone who visited her in her last winter goes ahead of everyone who did not.
    From youngest to eldest, you are the student, the sailor, the teacher and the doctor. The housekeeper's diary shows winter visits by the teacher and the doctor. The sailor says that he came too, and the diary does record a young man with a parrot, but in the autumn. The student wrote every week, and I asked whether that might count. The notary was moved, and said no.
    You have each sent me your wishes in order. The teacher wants the painting, then the necklace. The doctor wants the painting, then the telescope, then the necklace. The student wants the telescope, then the painting, then the necklace. The sailor wants the necklace above all.
    I had drawn up the result when the doctor telephoned to say that her visit had been a paid call, and that she felt it should not count. The notary replied that a visit is a visit, and she has accepted that. The sailor has offered the student an exchange. She has thanked him and declined.
    Now for collection. I had moved the student's day to 26 January, because of the valuer. He has since finished with everything but the sewing machine. Whoever gets that must keep to the later day, and the rest of you are to come exactly a week before it. The teacher asked whether everyone might come on the day I first named, but the house will be locked then.
    Your affectionate uncle
  question: Which keepsake will the student receive, and on what date is she to collect it?
  answer: [term: necklace, date: 01-19]
  wrong: [term: sewing_machine, date: 01-12, date: 01-26]
  computed: [date]
  terms:
    necklace: [necklace, chain, pendant]
    sewing_machine: [sewing machine]
  reply: The student will receive the necklace and is to collect it on 19 January.

- id: homecoming-supper-follows-the-ferry
  core: false
  difficulty: expert
  phenomenon: computed
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Mother: Your brother's ferry docks at 18:00, and we eat an hour later, at 19:00. I am making stew. Tomorrow's lunch for the in-laws is noodles.
    Sister: He has stopped eating meat, and that is nearly all there is in tonight's pot.
    Mother: Then I shall change the two meals over.
    Father: His ferry is running two and a quarter hours late, so we eat at 21:15.
    Brother: I missed that one, luckily. I am on the fast boat, which docks fifty minutes before the late one now will. And please, anything but what I have lived on all term.
    Mother: Which is?
    Sister: The very thing you have just switched to. He would love Grandma's roast potatoes or her omelette.
    Grandma: The first, if someone brings me oil; otherwise the second.
    Father: The shop was shut, and the neighbour had only eggs.
    Sister: I brought a bottle over this morning for the in-laws' salad. She is welcome to it, and it is already in her kitchen.
    Father: The fast boat uses the far pier, so add twenty minutes for the drive.
    Brother: It used to. It comes in at the same pier now.
    Mother: Then the same gap as I planned.
  question: What will the family eat tonight, and at what time?
  answer: [term: potatoes, time: 20:25]
  wrong: [term: stew, term: noodles, time: 19:00, time: 21:15]
  computed: [time]
  terms:
    potatoes: [potatoes, potato]
    stew: [stew, casserole]
    noodles: [noodles, noodle, pasta, macaroni]
  reply: The family will eat roast potatoes at 20:25.
