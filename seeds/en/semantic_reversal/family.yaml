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
