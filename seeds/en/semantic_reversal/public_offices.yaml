- id: library-for-people-with-jobs
  core: true
  difficulty: easy
  phenomenon: rhetorical_question
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    The council discussed keeping the library open in the evenings. The deputy mayor said: "What use is a library that shuts before anyone gets home from work? Are children supposed to do their homework under a street lamp? Is there any cheaper way to do this town some good?"
  question: Does the deputy mayor support evening opening?
  verdict: yes
  reply: Yes. The questions are rhetorical and all argue that the library should stay open later.

- id: clerk-sends-the-form-back
  core: true
  difficulty: medium
  phenomenon: control
  setting: public_offices
  text_type: letter
  origin: model-written
  content: |-
    I must congratulate the clerk who sent my pension form back three times. Such an eye for detail. The first time she found a missing signature, and the second time a wrong date. The third time she noticed that I had left out eleven years at the cannery, which I had no idea counted. My pension is nearly a third higher as a result. I do hope her superiors get to hear exactly how she spends her time.
  question: Is the writer grateful to the clerk?
  verdict: yes
  reply: Yes. The congratulations are sincere, because her checking raised the writer's pension by nearly a third.

- id: who-could-oppose-the-bridge
  core: true
  difficulty: hard
  phenomenon: rhetorical_question
  setting: public_offices
  text_type: minutes
  origin: model-written
  content: |-
    Asked for her position on the footbridge, the treasurer said: "Who could be against a bridge? Who would deny our children a safe way to school? That is what the chairman keeps asking us, and very stirring it is. May I add some questions of my own? Which child lives on the far bank? Did the school not move to this side last year? And is it not a happy chance that the only building over there is the chairman's restaurant?"
  question: Does the treasurer believe the footbridge is needed for schoolchildren?
  verdict: no
  reply: No. She only quotes the chairman's appeal, and her own questions imply that the bridge would serve just his restaurant.
