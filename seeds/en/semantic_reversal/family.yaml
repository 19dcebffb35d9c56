- id: telescope-ruins-bedtime
  core: true
  difficulty: medium
  phenomenon: mock_complaint
  setting: family
  text_type: message
  origin: model-written
  content: |-
    I hope you are proud of yourself, little sister. Before your telescope arrived I was a respectable man who went to bed early. Now I stand in the yard until dawn, my dinner goes cold, and the neighbours cross the road to escape my lectures on the moon. You have wrecked my retirement. I have already ordered another lens, and I am holding you responsible for that too.
  question: Does the brother like the present?
  verdict: yes
  reply: Yes. His complaints are a joke, since he uses the telescope all night and has ordered another lens.

- id: uncle-and-the-fourth-move
  core: true
  difficulty: easy
  phenomenon: grudging_yes
  setting: family
  text_type: voicemail
  origin: model-written
  content: |-
    It's your uncle. Moving again? That is the fourth time in three years, and I swore after the piano that I had carried my last box for you. My knees hate you. My van hates you. I'll be outside at eight on Sunday, so have everything packed, and there had better be coffee.
  question: Is the uncle going to help with the move?
  verdict: yes
  reply: Yes. He grumbles, but says he will be outside at eight on Sunday.

- id: ring-waits-for-the-owner
  core: true
  difficulty: hard
  phenomenon: polite_refusal
  setting: family
  text_type: message
  origin: model-written
  content: |-
    Darling, of course you may have my mother's ring for the proposal. I have always said it would be yours, it is written in my will, and nothing makes me happier than picturing it on her hand. You shall have it the very day I have finished with it. The doctor, by the way, says I have the heart of a woman of fifty. As you are proposing on Saturday, I am sending the address of a very good jeweller.
  question: Is the writer declining to hand over the ring for Saturday?
  verdict: yes
  reply: Yes. She means the ring to pass on only after her death, and points to a jeweller for Saturday.
