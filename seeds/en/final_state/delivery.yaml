- id: parcel-gets-a-second-attempt
  origin: model-translated
  content: |-
    📦 Update on your order
    On Monday we could not deliver your package because nobody was home. We have scheduled a new attempt for Thursday on the same route. On the website you asked to change it to Saturday, but your shipping plan only covers working days, so that request has been canceled. This is an automated message.
  question: On which day will the new delivery attempt be?
  source_hash: 311306be066d
  text_hash: f560e3c82c8d
