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
