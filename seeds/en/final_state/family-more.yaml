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
