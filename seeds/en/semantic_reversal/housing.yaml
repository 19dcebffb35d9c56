- id: dawn-hammering-real-thanks
  core: true
  difficulty: medium
  phenomenon: control
  setting: housing
  text_type: letter
  origin: model-written
  content: |-
    Dear landlord,
    Thank you so much for sending men with hammers at dawn on my day off. What a way to wake up. I had begged for the earliest visit you could get, with the storm on its way, and they finished and swept the stairs before the first drop fell. It poured all night and my buckets stayed in the cupboard. I shall certainly remember this when the lease comes up for renewal.
  question: Is the tenant satisfied with how the repair was handled?
  verdict: yes
  reply: Yes. The thanks are sincere, because the tenant asked for an early visit and the repair kept the rain out.

- id: as-sure-as-the-lift
  core: true
  difficulty: medium
  phenomenon: cross_message
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Second-floor tenant: The agent has promised that the heating will be fixed by winter. She sounded very sincere. Do you think it will happen?
    Fifth-floor tenant: I have complete faith in her. It is every bit as certain as the new lift.
    Second-floor tenant: I only moved in last month. When did she promise that?
    Fifth-floor tenant: When I was expecting my son. He carries my shopping up the stairs now.
  question: Does the fifth-floor tenant believe the heating will be fixed by winter?
  verdict: no
  reply: No. The tenant compares it to a lift that was promised many years ago and never came.

- id: builder-finds-one-adequate-wall
  core: true
  difficulty: hard
  phenomenon: understatement
  setting: housing
  text_type: message
  origin: model-written
  content: |-
    You wanted to know what Dad made of the wall you built, and whether to take offence. Bear in mind that he was a mason for forty years, and that he called the cathedral "tidy enough". Work he dislikes he always calls "very nice", and then he talks about the weather. Well, he went along yours twice with his level, very slowly, and said, "I have seen worse." I asked whether it was very nice. "I would not say that," he said, and he asked who had taught you.
  question: Does the father think highly of the wall?
  verdict: yes
  reply: Yes. From him a grudging remark is high praise, and he refused the phrase he keeps for work he dislikes.
