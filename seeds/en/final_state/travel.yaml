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

- id: night-coach-bay-resurfaced
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: travel
  text_type: notice
  origin: model-written
  content: |-
    Passengers for the night coach to the coast: your tickets show bay C4, which is closed for resurfacing. Please take your luggage to bay A17, where the driver will check you in. Do not queue at bay A12, which serves the airport shuttle, or at bay D9, which is for arrivals only.
  question: From which bay does the night coach to the coast leave?
  answer: [code: A17]
  wrong: [code: C4, code: A12, code: D9]

- id: mountain-hut-forwards-its-terms
  core: true
  difficulty: medium
  phenomenon: quoted_request
  setting: travel
  text_type: email
  origin: model-written
  content: |-
    Hi all, the mountain hut has finally answered about our night there, which I had booked for 14 July. The warden writes: "A storm took part of our roof, so I have moved your group to 21 July. If that is impossible, I also have beds on 28 July. Please answer in Swedish, as my colleague handles the bookings and reads nothing else." I've told them the first of those suits us. I need your share of the money by 30 June.
  question: On what date will the group stay at the mountain hut?
  answer: [date: 07-21]
  wrong: [date: 07-14, date: 07-28, date: 06-30]
