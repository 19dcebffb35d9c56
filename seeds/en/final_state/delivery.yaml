- id: parcel-gets-a-second-attempt
  origin: model-translated
  content: |-
    📦 Update on your order
    On Monday we could not deliver it because the home was empty. We have scheduled a new attempt for Thursday on the same route. On the website you asked to change it to Saturday, but your rate only covers working days, so the request has been canceled. This is an automated message.
  question: On which day will the new delivery attempt be?
  source_hash: 311306be066d
  text_hash: 8a14b950a938
