- id: hip-patient-gets-a-cane
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, this is the physiotherapy desk. Your hip is healing so well that we are lending you a cane instead of the crutches we talked about. You can pick it up on Tuesday. I know we said Friday, but the storeroom will be shut for painting then.
  question: What will the patient borrow, and on which day of the week can it be picked up?
  answer: [term: cane, weekday: tue]
  wrong: [term: crutches, weekday: fri]
  terms:
    cane: [cane, walking stick, stick]
    crutches: [crutches, crutch]
  reply: The patient will borrow a cane and can pick it up on Tuesday.

- id: surgeon-starts-with-the-shoulder
  core: true
  difficulty: medium
  phenomenon: refused_change
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    Dear patient, having seen your scans, the surgeon will operate on your shoulder and has dropped the plan to operate on your knee. The operation has been moved from Monday to Wednesday. You asked whether it could be Thursday, so that your daughter could drive you; unfortunately the theatre is fully booked then. We will gladly arrange a lift home.
  question: Which part of the body will be operated on, and on which day of the week?
  answer: [term: shoulder, weekday: wed]
  wrong: [term: knee, weekday: mon, weekday: thu]
  terms:
    shoulder: [shoulder]
    knee: [knee]
  reply: The patient's shoulder will be operated on this Wednesday.

- id: ward-supper-for-the-right-bed
  core: true
  difficulty: hard
  phenomenon: look_alike
  setting: health
  text_type: message
  origin: model-written
  content: |-
    Kitchen, about tonight's suppers. The window bed was down for fish at 18:30. The lady in the door bed was down for rice. Her tray was to go up at 17:20. I then asked you to give the window bed lentils at 19:10. Cancel that, as I was reading last week's chart. The real news is that the two ladies have changed beds, and the one now by the window has been moved there for the light. Meals and times follow the patient, not the bed. She asked for her neighbour's later sitting, but her tablets will not allow it.
  question: What will the patient now by the window have for supper, and at what time?
  answer: [term: rice, time: 17:20]
  wrong: [term: fish, term: lentils, time: 18:30, time: 19:10]
  terms:
    rice: [rice, pilaf, pilav, pilau, pilaff]
    fish: [fish]
    lentils: [lentils, lentil]
  reply: The patient now by the window will have rice at 17:20.
