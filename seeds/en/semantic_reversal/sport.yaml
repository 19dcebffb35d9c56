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
