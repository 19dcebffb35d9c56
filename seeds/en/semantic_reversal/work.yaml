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
