- id: marriage-registers-follow-the-maps
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: public_offices
  text_type: thread
  origin: model-written
  content: |-
    Chief clerk: During the repairs, the birth registers go to the library, the marriage registers to the museum and the land maps to the school.
    Archivist: The maps need wider tables than that. I have exchanged their destination with that of the birth registers.
    Chief clerk: Approved. Now a rule for the marriage registers. If the damp reading in the room set aside for them is above sixty, they go wherever the maps finally go. If it is above seventy, they go to the courthouse instead. Only the surveyor's final figures count.
    Surveyor: Museum, seventy-four. Library, fifty-two. School, fifty-five.
    Porter: Then I shall label the marriage boxes for the courthouse.
    Librarian: We can no longer take anything, as our reading room is needed for exams. The theatre has offered to take whatever was meant for us.
    Chief clerk: Offer accepted.
    Surveyor: A correction. My meter was reading eight points too high, so take that off every figure.
    Assistant surveyor: I believe the faulty meter was mine, and you did not use it on that visit.
    Surveyor: I did use yours, as mine had a flat battery. But I have now tested it, and the error is five points rather than eight. That is final.
    Archivist: For completeness, the marriage applications, which are loose papers and no part of the registers, will go to the courthouse. The birth registers have already arrived at the school.
  question: Where will the marriage registers be kept during the repairs?
  answer: [term: theatre]
  wrong: [term: library, term: museum, term: school, term: courthouse]
  terms:
    theatre: [theatre, theater, playhouse]
    library: [library]
    museum: [museum]
    school: [school, schoolhouse]
    courthouse: [courthouse, court, law court, tribunal]
