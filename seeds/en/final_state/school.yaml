- id: junior-choir-swaps-rooms
  core: true
  difficulty: medium
  phenomenon: look_alike
  setting: school
  text_type: notice
  origin: model-written
  content: |-
    This term's timetable puts the junior choir in the library and the senior choir in the canteen. Following complaints from pupils revising for exams, the two choirs were asked to swap rooms, and have done so. Since that only made things louder among the bookshelves, the seniors have now been sent on to the gym. Parents collecting singers from either choir should wait in the courtyard.
  question: Where does the junior choir rehearse now?
  answer: [term: canteen]
  wrong: [term: library, term: gym, term: courtyard]
  terms:
    canteen: [canteen, cafeteria, dining hall, dining room, lunchroom, refectory]
    library: [library, reading room]
    gym: [gym, gymnasium, sports hall]
    courtyard: [courtyard, yard, schoolyard, playground, patio]
