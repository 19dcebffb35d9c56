- id: anniversary-lunch-second-choice
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Eldest daughter: Our parents' anniversary lunch is fixed for 10 September in the orchard. The family photograph is a separate outing, with a date still to be found.
    Son: I asked them both for a fallback. Mum would choose the barn, and Dad the courtyard.
    Youngest daughter: I am on duty that day. Can we make the lunch a week later?
    Eldest daughter: Agreed, 17 September. The photograph can have the date we have just freed.
    Cousin: Our aunt writes from abroad: "Whoever sums up the arrangements, please do it in French, so that my husband can follow."
    Son: The pickers will be among the trees all month, so we cannot eat there. Let us use the fallback of whichever parent lost the argument about the cake.
    Eldest daughter: Agreed. Mum wanted lemon and Dad wanted walnut.
    Youngest daughter: I ordered walnut, so that settles it.
    Cousin: You did, but your mother rang the baker afterwards and changed it, and your father has given in.
    Son: Then that is the result that counts. Also, the photographer has put us back by four days.
    Eldest daughter: In that case, let us have the lunch the day before the photograph, so that our aunt needs only one trip.
    Youngest daughter: That would be my last day on duty. The day after the photograph would work.
    Eldest daughter: The day after, then. Everyone has confirmed.
  question: Where and on what date will the anniversary lunch be held?
  answer: [term: courtyard, date: 09-15]
  wrong: [term: orchard, term: barn, date: 09-10, date: 09-17]
  computed: [date]
  terms:
    courtyard: [courtyard, yard, patio, inner court]
    orchard: [orchard, fruit garden, grove]
    barn: [barn, granary, hayloft]
  reply: The anniversary lunch will be held in the courtyard on 15 September.
