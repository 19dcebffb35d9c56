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

- id: farm-trip-costs-less
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: school
  text_type: letter
  origin: model-written
  content: |-
    Dear parents, the farm trip will now cost 14 euros per child, thanks to a gift from the parents' association. Please ignore the figure of 22 euros on the consent form. Adults who come along pay 9 euros, and a packed lunch can be ordered separately for 5 euros.
  question: How many euros does the farm trip cost per child?
  answer: [number: 14]
  wrong: [number: 22, number: 9, number: 5]

- id: instrument-wishes-and-a-late-form
  core: true
  difficulty: hard
  phenomenon: conditional
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Your daughter ranked the school's loan instruments like this: trumpet, violin, flute, drum. Each child gets the highest choice still available, in the order the forms reached us. The last of her first choice went to a boy whose form was stamped a day before hers, so we pencilled in her second, then found that one cracked and moved to her third. The secretary has now discovered that your daughter's form lay unstamped in our letterbox for three days, and the head insists that we redo the list by true arrival. The boy's form was stamped as he handed it in. The cracked instrument has also been mended.
  question: Which instrument will the daughter get?
  answer: [term: trumpet]
  wrong: [term: violin, term: flute, term: drum]
  terms:
    trumpet: [trumpet]
    violin: [violin, fiddle]
    flute: [flute]
    drum: [drum, drum kit, percussion]
