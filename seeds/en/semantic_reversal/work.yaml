- id: mentor-saves-a-front-seat
  core: true
  difficulty: hard
  phenomenon: polite_refusal
  setting: work
  text_type: email
  origin: model-written
  content: |-
    Your invitation to give the opening speech at the staff conference made my week, and I accept the compliment with all my heart. You can count on me to be there from the first minute. It is exactly the speech I have always wanted to hear from someone who joined us recently, and the young engineer on my team happens to be free that morning. Do go ahead and print the programme once you have spoken to her. Save me a seat in the front row, where I intend to listen to every word and clap the loudest.
  question: Is the writer agreeing to give the opening speech?
  verdict: no
  reply: No. The writer will attend only as a listener and suggests a young engineer as the speaker.

- id: lunch-thief-is-no-joke
  core: true
  difficulty: easy
  phenomenon: control
  setting: work
  text_type: notice
  origin: model-written
  content: |-
    To the dear colleague who keeps eating my lunch: you monster, you have struck again. That makes five times this month. I have to eat with my medicine, and yesterday I felt faint all afternoon. I have reported it to the manager, and I expect to be paid back.
  question: Is the writer angry with the colleague?
  verdict: yes
  reply: Yes. The complaint is real, as the writer felt faint, has told the manager and wants to be repaid.

- id: bookkeeper-waters-the-plants
  core: true
  difficulty: medium
  phenomenon: faint_praise
  setting: work
  text_type: email
  origin: model-written
  content: |-
    You ask whether our former bookkeeper would be a good choice to run your accounts. What a pleasure to be reminded of him. He never forgot a birthday, and the office plants have not looked the same since he left. His figures were always neatly written, and a good many of them matched the bank's. I know of few people who take a correction so cheerfully, or who have had so much practice.
  question: Does the writer consider the man a capable bookkeeper?
  verdict: no
  reply: No. The writer praises only his pleasant habits and implies that his figures were often wrong.
