- id: mountain-race-slight-slope
  core: false
  difficulty: easy
  phenomenon: understatement
  setting: sport
  text_type: voicemail
  origin: model-written
  content: |-
    Hi, I've finished the race. There was a bit of a slope here and there. I did the last stretch on my hands and knees, two volunteers carried me to the tent, and I have only cried twice. Could you come and fetch me? I seem to have mislaid the use of my legs.
  question: Did the runner find the race hard?
  verdict: yes
  reply: Yes. The talk of a slight slope is understatement, as the runner crawled to the finish and cannot walk.

- id: rowers-return-the-favour
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Club secretary: The rowing club across the border writes: "We hope you enjoyed our regatta and will come again. Please answer in Swedish, as this goes straight into our newsletter."
    Captain: Enjoyed it? They beat us by three lengths, then forced five courses on us and made us sing until two. They even mended our rudder without asking. Such behaviour cannot go unanswered. Tell them we are coming back next year, with both boats and our own cook.
  question: Did the captain have a good time at the regatta?
  verdict: yes
  reply: Yes. The outrage is playful, describing generous hospitality, and the captain wants to return with both boats.

- id: referee-who-cost-us-the-cup
  core: false
  difficulty: hard
  phenomenon: control
  setting: sport
  text_type: email
  origin: model-written
  content: |-
    To the referees' association:
    Please pass on my admiration to the official who cost us the cup. Only she, of four thousand people in that ground, saw my striker handle the ball before our winning goal. What eyesight, and from so far away! I told her at the time what I thought of it, and I have been fined accordingly. My striker came to see me on Monday and could not look me in the face. I have dropped him for a month. I trust she will be given exactly the matches she deserves.
  question: Does the coach now believe the referee's decision was correct?
  verdict: yes
  reply: Yes. The admiration is sincere, as the coach has since punished the shamefaced striker, evidently for the handball.

- id: captain-confesses-everything
  core: false
  difficulty: hard
  phenomenon: sarcasm
  setting: sport
  text_type: letter
  origin: model-written
  content: |-
    To the board:
    You ask me to accept responsibility for the season, and I do so gladly. It was I, a mere captain, who sold our three best players while disguised as your chairman. I let the training pitch to a car dealer, and cunningly had the rent paid to the board. I also missed a penalty in the last match, when we had been relegated for a month, and for that I am truly sorry. I cannot think how you put up with me. Please publish this confession in full.
  question: Does the captain consider himself to blame for the relegation?
  verdict: no
  reply: No. The confession sarcastically lists the board's own actions, and his one real error came after relegation was settled.
