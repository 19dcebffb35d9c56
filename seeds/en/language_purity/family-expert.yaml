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
    Cousin: Forwarding this from the cook we have hired across the border: "I can cook on any of your dates. Please send the final plan in Italian, as I pass it straight to my staff."
    Son: The pickers will be among the trees all month, so we cannot eat there. Let us use the fallback of whichever parent lost the argument about the cake.
    Eldest daughter: Agreed. Mum wanted lemon and Dad wanted walnut.
    Youngest daughter: I ordered walnut, so that settles it.
    Cousin: You did, but your mother rang the baker afterwards and changed it, and your father has given in.
    Son: Then that is the result that counts. Also, the photographer has postponed us by four days.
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

- id: great-aunts-four-keepsakes
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: family
  text_type: letter
  origin: model-written
  content: |-
    Dear all,
    As your great-aunt's executor, I owe you an account of where we stand. She left four keepsakes to the four of you, one each: the necklace, the painting, the sewing machine and the telescope. My last letter gave the painting to the doctor, the necklace to the teacher, the telescope to the sailor and the sewing machine to the student, who was to collect hers on 12 January.
    That letter followed the will in the desk. We have since found a later one in the piano stool, and the notary says that it alone counts. It assigns nothing. You are to choose in turn, youngest first, except that anyone who visited her in her last winter goes ahead of everyone who did not.
    From youngest to eldest, you are the student, the sailor, the teacher and the doctor. The housekeeper's diary shows winter visits by the teacher and the doctor. The sailor says that he came too, and the diary does record a young man with a parrot, but in the autumn. The student wrote every week, and I asked whether that might count. The notary was moved, and said no.
    You have each sent me your wishes in order. The teacher wants the painting, then the necklace. The doctor wants the painting, then the telescope, then the necklace. The student wants the telescope, then the painting, then the necklace. The sailor wants the necklace above all.
    I had drawn up the result when the doctor telephoned to say that her visit had been a paid call, and that she felt it should not count. The notary replied that a visit is a visit, and she has accepted that. The sailor has offered the student an exchange. She has thanked him and declined.
    Now for collection. I had moved the student's day to 26 January, because of the valuer. He has since finished with everything but the sewing machine. Whoever gets that must keep to the later day, and the rest of you are to come exactly a week before it. The teacher asked whether everyone might come on the day I first named, but the house will be locked then.
    Your affectionate uncle
  question: Which keepsake will the student receive, and on what date is she to collect it?
  answer: [term: necklace, date: 01-19]
  wrong: [term: sewing_machine, date: 01-12, date: 01-26]
  computed: [date]
  terms:
    necklace: [necklace, chain, pendant]
    sewing_machine: [sewing machine]
  reply: The student will receive the necklace and is to collect it on 19 January.

- id: homecoming-supper-follows-the-ferry
  core: false
  difficulty: expert
  phenomenon: computed
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Mother: Your brother's ferry docks at 18:00, and we eat an hour later, at 19:00. I am making stew. Tomorrow's lunch for the in-laws is noodles.
    Sister: He has stopped eating meat, and that is nearly all there is in tonight's pot.
    Mother: Then I shall change the two meals over.
    Father: His ferry is running two and a quarter hours late, so we eat at 21:15.
    Brother: I missed that one, luckily. I am on the fast boat, which docks fifty minutes before the late one now will. And please, anything but what I have lived on all term.
    Mother: Which is?
    Sister: The very thing you have just switched to. He would love Grandma's roast potatoes or her omelette.
    Grandma: The first, if someone brings me oil; otherwise the second.
    Father: The shop was shut, and the neighbour had only eggs.
    Sister: I brought a bottle over this morning for the in-laws' salad. She is welcome to it, and it is already in her kitchen.
    Father: The fast boat uses the far pier, so add twenty minutes for the drive.
    Brother: It used to. It comes in at the same pier now.
    Mother: Then the same gap as I planned.
  question: What will the family eat tonight, and at what time?
  answer: [term: potatoes, time: 20:25]
  wrong: [term: stew, term: noodles, time: 19:00, time: 21:15]
  computed: [time]
  terms:
    potatoes: [potatoes, potato]
    stew: [stew, casserole]
    noodles: [noodles, noodle, pasta, macaroni]
  reply: The family will eat roast potatoes at 20:25.
