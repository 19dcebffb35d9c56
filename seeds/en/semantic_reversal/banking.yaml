- id: bank-app-protects-savings
  origin: model-translated
  content: |-
    ⭐⭐⭐⭐⭐ What a gem of an update. Since I installed it I have saved a ton, basically because I can't get in. I scan my fingerprint, it asks for my password; I type my password, it asks for my fingerprint. That's how we spend our afternoons. Bravo to the team, really, you've outdone yourselves. Tomorrow I'm moving my salary to another bank, so as not to impose.
  question: Is the customer satisfied with the update?
  reply: 'No. The praise is ironic: the customer cannot get into the app and is switching banks.'
  source_hash: 560cb2e14604
  text_hash: d1f15cd17332
