- id: grandpas-cake-from-next-door
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: family
  text_type: message
  origin: model-written
  content: |-
    I know I promised Grandpa a strawberry cake, but the ones at the market were mouldy, and cherries cost a fortune. Then the neighbour turned up with a bag of lemons from her tree, so those went in instead. It's cooling now. Can you bring candles?
  question: Which fruit is in Grandpa's cake?
  answer: [term: lemon]
  wrong: [term: strawberry, term: cherry]
  terms:
    strawberry: [strawberry, strawberries]
    cherry: [cherry, cherries]
    lemon: [lemon]

- id: hidden-present-keeps-moving
  core: true
  difficulty: medium
  phenomenon: repeated_change
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's me, don't play this on speaker. Her birthday scooter isn't in the garage any more, because she went in there looking for her skates. I took it down to the cellar, but the box started going soft with the damp. Your mother said to try the balcony, as if the child never looks out of a window. So I've just hauled it up to the attic, and my back says that's where it stays.
  question: Where is the scooter hidden now?
  answer: [term: attic]
  wrong: [term: garage, term: cellar, term: balcony]
  terms:
    garage: [garage, carport]
    cellar: [cellar, basement]
    balcony: [balcony, balconies, terrace]
    attic: [attic, loft, garret]

- id: anniversary-lunch-crossed-messages
  core: true
  difficulty: hard
  phenomenon: corrected_correction
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Sister: The anniversary lunch is booked for 6 June.
    Brother: I'm abroad then. I've rung and moved it to 13 June.
    Sister: I hadn't seen that, and I rang after you and moved it to 27 June.
    Brother: They've just called, confused. They kept my change, and took yours for a second party. I told them to cancel mine.
    Sister: Oh no. A minute ago I told them to cancel mine.
    Mother: They did both, and those tables have gone. I've taken the only one left, on 20 June, and nobody is to phone them again.
    Brother: Could we ask about the original day? My trip's off.
    Mother: What did I just say?
  question: On what date is the anniversary lunch?
  answer: [date: 06-20]
  wrong: [date: 06-06, date: 06-13, date: 06-27]

- id: aunt-comes-after-the-lambing
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: family
  text_type: letter
  origin: model-written
  content: |-
    My dear niece, thank you for your card of 4 March. I had meant to come on 13 March, but the ewes are lambing late and I cannot leave your uncle alone with them. Expect me on 27 March, with cheese. I shall stay until 5 April, if you can bear me that long.
  question: On what date will the aunt arrive?
  answer: [date: 03-27]
  wrong: [date: 03-04, date: 03-13, date: 04-05]

- id: reunion-menu-stands-firm
  core: false
  difficulty: medium
  phenomenon: refused_change
  setting: family
  text_type: message
  origin: model-written
  content: |-
    Reunion update. You'll remember that Grandma chose fish for the main course. Your uncle has spent all week campaigning for lamb, and got as far as phoning the butcher. Your cousin then offered a mushroom pie as a compromise. Grandma listened to them both very sweetly and said it was her kitchen. The cold chicken in the fridge is for the drive home, so hands off.
  question: What will the main course at the reunion be?
  answer: [term: fish]
  wrong: [term: lamb, term: mushroom, term: chicken]
  terms:
    fish: [fish]
    lamb: [lamb, mutton]
    mushroom: [mushroom]
    chicken: [chicken, poultry]

- id: voicemails-heard-in-the-wrong-order
  core: false
  difficulty: hard
  phenomenon: revert
  setting: family
  text_type: message
  origin: model-written
  content: |-
    Dad left three voicemails about when to fetch him from the cottage, and my phone played them newest first. The first I heard said, "Forget my last message, go back to the day I said before it." The next said, "Not Thursday after all, make it Saturday." The last said, "Tuesday's no good now, the chimney sweep's coming, so come two days later." Your note on the fridge says Sunday, but that's when he goes back there. I'll do as he wants. Can I have the car?
  question: On which day of the week is the father to be fetched?
  answer: [weekday: thu]
  wrong: [weekday: sat, weekday: tue, weekday: sun]

- id: twins-lessons-mixed-up-by-grandma
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    Hi Mum, about taking the twins next week. Your list says swimming on Monday for the girl and chess on Thursday for the boy. The days were right for the activities, but you've got the children the wrong way round. Since then, the pool has moved its lesson to Friday. The chess club wanted to go to Saturday, but too many parents objected, and it has taken the day after the pool's old one instead. He has the dentist on Wednesday as well, but I'll do that. Nothing else on for her.
  question: On which day of the week is the girl's activity next week?
  answer: [weekday: tue]
  wrong: [weekday: mon, weekday: thu, weekday: fri, weekday: sat, weekday: wed]
  computed: [weekday]

- id: call-from-the-research-ship
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Mother: We'd all love to hear your voice. Could you ring from the ship on Sunday at 17:00? We'll be at Grandma's.
    Aunt: I'm working then. Make it Saturday at 11:30 instead. Here's a photo of the baby, by the way.
    Father: The plumber is coming on Monday at 8:15, in case anyone wondered about the puddle.
    Sister: The cat's had her kittens! Five of them.
    Father: Forget the weekend, son, ring on Friday at 20:45.
    Son: Yes to the latest suggestion for my call, I've booked the satellite phone for it. Slots can't be changed once booked. And congratulations to the cat.
    Father: Good, so that's my one.
    Son: I've only now seen any suggestion from you, Dad. When I booked, the kittens were the newest thing that had reached me.
    Aunt: Then it's mine!
    Son: Did you send something? The ship's system drops any message with a picture attached, words and all, and I never see it.
    Sister: So that's why you ignored my haircut. Can you still ring me about the flat on Tuesday at 19:10?
    Son: That's a separate call, and yes.
  question: On which day of the week and at what time will the son ring the whole family?
  answer: [weekday: sun, time: 17:00]
  wrong: [weekday: sat, weekday: mon, weekday: fri, weekday: tue, time: 11:30, time: 08:15, time: 20:45, time: 19:10]

- id: wedding-meals-counted-once
  core: false
  difficulty: expert
  phenomenon: computed
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Caterer: I have you down for 72 adult meals and 14 children's meals. Please send me every change by tonight.
    Bride: My uncle's household can't come. That's him, his wife and their two little ones.
    Groom: My football friends have finally answered, and 5 of them are coming. They weren't on the list.
    Bride's mother: Take off my brother and his wife, they've just rung me. So sad, when he's her only uncle. And take off the neighbours, 3 adults.
    Groom: Correction, I'd already put the goalkeeper on the list, as he's my best man. He's among those I just mentioned.
    Caterer: Noted. A reminder that anyone over twelve gets an adult meal, whatever you have listed them as.
    Groom's father: Then my granddaughters are in the wrong column. They're down as children, but they're fifteen, thirteen and eleven.
    Bride: The band has 4 players, and their contract says that we feed them.
    Caterer: Musicians and photographers get a staff plate, which I bill separately from guests' meals.
    Bride: Oh. In that case the original adult figure wrongly includes the photographer and her assistant. The band was never in it.
    Groom's father: My cousins' coach has been cancelled, so that's 8 adults fewer.
    Groom: I've found them a car. It will only bring half of them, though.
    Bride's mother: The neighbours can come after all, but just for the dancing, once the meal is over.
    Groom's father: Shall we order 6 spare, to be safe?
    Bride: Not at these prices. No spares, and that's our last word.
  question: How many adult meals should the caterer now prepare for the guests?
  answer: [number: 67]
  wrong: [number: 72, number: 14, number: 5, number: 3, number: 4, number: 8, number: 6]
  computed: [number]

- id: great-aunts-things-in-turn
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Executor: Your great-aunt left four things to be shared among you: the piano, the mirror, the telescope and the lamp. You choose one each, eldest first, which means the doctor, the teacher, the sailor and the student. Send me your wishes, and I will give each of you, in turn, the highest one that is still free.
    Doctor: The piano, then the telescope, then the lamp.
    Teacher: The telescope, then the mirror, then the lamp.
    Sailor: The same as the teacher, but with the first two the other way round.
    Student: I would love the piano, or else the lamp. I know that I'm last.
    Doctor: I have measured my staircase, and my first wish will never go up it. Strike that one out and keep the rest in order.
    Sailor: For the record, the teacher and I are twins, and I was born twenty minutes earlier.
    Teacher: That's a family legend. Mum always said that the nurse mixed us up.
    Executor: I go by the birth certificates, which I have now looked at. My list had the two of you in the right order.
    Student: My brother the doctor says that he could keep the big one at his surgery, on the ground floor.
    Doctor: I did say so, but my partners have refused. My last message stands.
    Teacher: If the sailor ends up with the lamp, I'm willing to swap with him afterwards.
    Sailor: Kind of you, but keep what you get. She would have wanted us to follow the rules.
    Executor: Then there are no swaps, and the van is booked.
  question: Which object will the teacher receive?
  answer: [term: mirror]
  wrong: [term: piano, term: telescope, term: lamp]
  terms:
    piano: [piano]
    mirror: [mirror]
    telescope: [telescope]
    lamp: [lamp]

- id: dog-goes-from-house-to-house
  core: false
  difficulty: expert
  phenomenon: repeated_change
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Mother: While we're away, the dog goes to Grandpa on 2 August for four nights, then to my sister for five, then to our son until we're home on 20 August. The cat stays with the neighbour until 16 August.
    Grandfather: I'd happily have him longer. Give me two of your sister's nights.
    Aunt: Take the two extra by all means, but I still want my five. The children have been promised.
    Mother: Fine, both of you get what you want, and our son has him for less.
    Father: Our ferry has been changed, so we leave a day later and drop him off a day later. Everyone keeps their number of nights, apart from the last stay. We're home on the same date.
    Son: I have an exam on 12 August and can't have him until that's over.
    Aunt: That's no problem as things stand. But we now go camping on 13 August, and the site doesn't take dogs.
    Grandfather: I could have him back for whatever is left of her turn.
    Son: Or he could just come to me that day.
    Mother: You're moving flat that day, you told me so yourself. He goes back to Grandpa for the rest of my sister's turn, and then to you.
    Aunt: The campsite has written to say that small dogs are allowed after all.
    Father: He weighs forty kilos.
  question: On what date will the dog go to the son?
  answer: [date: 08-14]
  wrong: [date: 08-02, date: 08-20, date: 08-16, date: 08-12, date: 08-13]
  computed: [date]

- id: youngest-daughter-cooks-what-she-promised
  origin: model-translated
  content: |-
    Mother: We're breaking the fast at mine, everyone write down your dish
    Youngest daughter: I'll do the fish, I've got a new recipe you'll love 🙋‍♀️
    Daughter-in-law: And I'll do the rice
    Youngest daughter: My oven's broken, everyone, I'll make soup instead
    Mother: Better make it chicken on the hob, people need something filling after fasting
    Youngest daughter: Will do
    Youngest daughter: The repairman came and fixed the oven 🎉 I'm going back to the first thing I wrote
    Mother: With God's blessing
  question: Which dish will the youngest daughter bring?
  terms:
    fish: [fish]
    chicken: [chicken]
    rice: [rice]
    soup: [soup]
  source_hash: 3271d9f2324c
  text_hash: f905ea001b5d
