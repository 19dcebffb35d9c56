- id: island-ferry-half-right-correction
  core: true
  difficulty: hard
  phenomenon: corrected_correction
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Harbour office: Owing to high winds, your ferry to the island will leave on Wednesday at 11:25 rather than on Monday at 08:15.
    Harbour office: Correction: our message should have read Thursday at 09:50.
    Passenger: The board on the quay says Saturday at 16:40. Is that us?
    Harbour office: That is the boat coming back. Our correction was only half right, though. We had no reason to touch the day we announced in the first place as the replacement, but the corrected hour stands. Sorry for the muddle.
  question: On which day and at what time does the ferry leave for the island?
  answer: [weekday: wed, time: 09:50]
  wrong: [weekday: mon, weekday: thu, weekday: sat, time: 11:25, time: 08:15, time: 16:40]
