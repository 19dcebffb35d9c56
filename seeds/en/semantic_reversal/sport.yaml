- id: goalkeeper-grumbles-for-real
  core: true
  difficulty: hard
  phenomenon: control
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Captain: Will you keep goal for us again next season?
    Goalkeeper: More mud, more bruises, more mornings freezing behind that hopeless defence? I would rather eat my gloves.
    Captain: You say that every year, and then you turn up first.
    Goalkeeper: True, and I never could resist you lot. Oh, all right, put me down for the team dinner. The gloves are safe from me anyway: I sold them along with my boots, and I have taken a job that covers every match day. Go easy on whoever gets my shirt.
  question: Does the goalkeeper intend to play for the team next season?
  verdict: no
  reply: No. This time the refusal is real, as the goalkeeper has sold the kit and will work on every match day.

- id: pool-ruins-mornings-truly
  core: true
  difficulty: easy
  phenomenon: control
  setting: sport
  text_type: review
  origin: model-written
  content: |-
    This swimming pool has ruined my mornings, and I blame the staff entirely. The water is cloudy, the showers run cold, and the doors open half an hour late, so I keep missing my bus. I cannot stop talking about the place. Ask any of the friends I have warned to stay away.
  question: Would the swimmer recommend the pool?
  verdict: no
  reply: No. The complaints about the water, showers and late opening are real, and the swimmer warns friends away.

- id: coach-and-the-weathervane
  core: true
  difficulty: hard
  phenomenon: cross_message
  setting: sport
  text_type: thread
  origin: model-written
  content: |-
    Assistant coach: The pundit on the radio says we will be relegated this season.
    Coach: Ah, the great prophet. Nine seasons he has predicted whether we stay up, and nine times he has been wrong. I would bet my house against anything he says.
    Assistant coach: Sorry, I only caught the end. That was about our neighbours. He says we are perfectly safe.
    Coach: Does he? How kind. Well, who am I to doubt a record like his? It will be ten by the summer. I hear the grounds in the lower division are very pretty.
  question: Does the coach expect the team to be relegated?
  verdict: yes
  reply: Yes. The coach expects the pundit to be wrong a tenth time, and the pundit says the team is safe.
