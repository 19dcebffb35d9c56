- id: sister-would-miss-graduation
  core: false
  difficulty: easy
  phenomenon: rhetorical_question
  setting: family
  text_type: message
  origin: model-written
  content: |-
    You ask if I might skip your graduation because of the long drive. Who taught you to read? Who sat up with you before every exam? Do you really think a few hours on the road could keep your big sister away? Have you met me?
  question: Does the sister plan to skip the graduation?
  verdict: no
  reply: No. Her questions are rhetorical and mean that the drive could never keep her away.

- id: grandmother-not-entirely-sorry
  core: false
  difficulty: medium
  phenomenon: understatement
  setting: family
  text_type: message
  origin: model-written
  content: |-
    So you have named the baby after me. Well, it is a serviceable name, and I suppose she had to be called something. I cannot say I object. I happened to mention it to the postman, the chemist and a number of people on the bus. If the ink on my card has run, that is the damp in this house.
  question: Is the grandmother indifferent to the choice of name?
  verdict: no
  reply: No. Her cool words hide deep feeling, since she has told everyone and apparently cried over the card.

- id: mother-says-it-is-fine
  core: false
  difficulty: medium
  phenomenon: control
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's Mum. So you are spending the holidays with your wife's family. That's fine. Don't give me a thought, I shall manage perfectly well all by myself. I was going to ring you anyway, because I have been trying for a month to find a way of telling you that I've booked a fortnight in the sun with my swimming friends. Twenty-six years I have cooked that dinner. I actually danced round the kitchen when I got your message.
  question: Is the mother hurt by the holiday plans?
  verdict: no
  reply: No. She really is fine with them, having already booked a trip of her own and feeling relieved.

- id: father-admires-the-tyres
  core: false
  difficulty: hard
  phenomenon: cross_message
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Son: Sorry I missed Grandma's lunch. I set off at nine, but the car broke down and I spent all day waiting for the tow truck.
    Mother: You poor thing. Your father went over to your place at noon to return the ladder, and he has been so worried.
    Father: Rotten luck, son. And what a considerate tow truck, to put the car back in your drive so early, with last night's snow still on the windscreen and not a mark behind the wheels. I left the ladder quietly, as your bedroom curtains were closed. Get some rest after your ordeal.
  question: Does the father believe his son's explanation?
  verdict: no
  reply: No. His sympathy is ironic, since the untouched snow showed that the car had never left the drive.
