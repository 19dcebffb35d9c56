- id: ramblers-read-the-river-gauge
  core: true
  difficulty: hard
  phenomenon: conditional
  setting: leisure
  text_type: notice
  origin: model-written
  content: |-
    The walking club's autumn outing was advertised as a hike to the waterfall on 12 September. Last week we ruled that if the stepping stones were still under water at today's inspection, we would head for the cave instead. Separately, the outing would slip to 26 September unless the farmer promised to move his bull off the common path that starts every route. The warden has just come back. The river has dropped a good deal, though not enough to uncover a single stone. The farmer was charming, gave her a bag of pears and promised nothing.
  question: Where is the outing now going, and on what date?
  answer: [term: cave, date: 09-26]
  wrong: [term: waterfall, date: 09-12]
  terms:
    cave: [cave, cavern, grotto]
    waterfall: [waterfall, cascade]
  reply: The outing is going to the cave on 26 September.

- id: beginners-take-up-the-drum
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: leisure
  text_type: notice
  origin: model-written
  content: |-
    The free beginners' class will teach the drum this term. Our leaflet says the flute, but that teacher has moved away. To spare the chess players next door, the start has been put back from 18:00 to 19:40. Instruments are lent, and earplugs are in the jar by the door.
  question: Which instrument will the beginners' class teach, and at what time does it start?
  answer: [term: drum, time: 19:40]
  wrong: [term: flute, time: 18:00]
  terms:
    drum: [drum, drumming, percussion]
    flute: [flute]
  reply: The beginners' class will teach the drum and starts at 19:40.

- id: campfire-soup-put-to-a-vote
  core: true
  difficulty: medium
  phenomenon: conditional
  setting: leisure
  text_type: message
  origin: model-written
  content: |-
    For the campfire supper I said I would make pumpkin soup if the allotment gave me enough of them, and onion soup otherwise. Well, I have just wheeled home more than I can lift, so that question is settled. I am now cooking for 26 people. The list on the clubhouse door says 18, but it was written before the canoeists asked to join us.
  question: What kind of soup will be made, and for how many people?
  answer: [term: pumpkin, number: 26]
  wrong: [term: onion, number: 18]
  terms:
    pumpkin: [pumpkin, squash, gourd]
    onion: [onion]
  reply: Pumpkin soup will be made for 26 people.

- id: pottery-ambitions-shrink
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: leisure
  text_type: review
  origin: model-written
  content: |-
    A patient teacher for clumsy hands. I signed up to make a teapot, and what I am now finishing is a plate. For one hopeful evening in between it was going to be a vase, until the sides fell in. Firing was set for 7 October, then put off to 14 October. There was talk of 28 October, but the studio borrowed a kiln and that came to nothing. I would sign up again.
  question: What is the reviewer making, and on what date will it be fired?
  answer: [term: plate, date: 10-14]
  wrong: [term: teapot, term: vase, date: 10-07, date: 10-28]
  terms:
    plate: [plate, dish, platter]
    teapot: [teapot, tea pot, kettle]
    vase: [vase]
  reply: The reviewer is making a plate, which will be fired on 14 October.

- id: stargazers-escape-the-floodlights
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: leisure
  text_type: message
  origin: model-written
  content: |-
    Stargazers, the meteor watch is moving to Sunday, because Friday will be solid cloud. We will set up in the vineyard, with the owner's blessing. The roof, where we had planned to be, is now lit up by the stadium's new floodlights. None of this touches the beginners' talk, which is still in the library on Thursday. Bring a blanket and a red torch.
  question: Where will the meteor watch be held, and on which day of the week?
  answer: [term: vineyard, weekday: sun]
  wrong: [term: roof, weekday: fri]
  accepted: [unlisted-value]
  terms:
    vineyard: [vineyard, vines]
    roof: [roof, rooftop]
  reply: The meteor watch will be held in the vineyard on Sunday.

- id: book-club-turn-skips-the-host
  core: false
  difficulty: hard
  phenomenon: computed
  setting: leisure
  text_type: email
  origin: model-written
  content: |-
    Our book club takes poetry, a novel and a biography in turn, always in that order, meeting every two weeks. The next meeting was to be on 9 March, for the biography. The host has flu, so that meeting is cancelled and we resume at the one after. I first wrote that its book would simply carry over. The founder reminds me that a cancelled meeting loses its turn, and she is right. She also urged us to jump to her favourite, the novel, but there the rule is against her.
  question: Which kind of book will be discussed when the club next meets, and on what date?
  answer: [term: poetry, date: 03-23]
  wrong: [term: biography, term: novel, date: 03-09]
  computed: [date]
  terms:
    poetry: [poetry, poem, verse]
    biography: [biography, biographies]
    novel: [novel]
  reply: The club will discuss poetry on 23 March.

- id: lanterns-for-the-closing-procession
  core: false
  difficulty: expert
  phenomenon: computed
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Festival chair: The opening procession will set out from the fountain with 40 lanterns. The closing procession will set out from the mill with 70 lanterns.
    Steward: The lane there is being dug up on the last night. I suggest the bridge for that one.
    Festival chair: Agreed.
    Lantern maker: Rain got into my workshop and ruined 16 lanterns, all from the larger batch.
    Band leader: We cannot reach the fountain in time on the first night. Could we start at the harbour?
    Festival chair: You can. And to make up for the rain, half of the opening lanterns will be kept and added to the closing ones. The children take the rest home.
    Steward: The police will allow no crowd to gather over the river after dark. They ask us to start both processions from the same place.
    Festival chair: Then the closing one starts where the opening one does.
    Band leader: Our train has been changed, so we can do the first night from the original spot after all.
    Festival chair: Good, the opening goes back there. The police have dropped their request for a single starting point, so the closing one does not move with it.
    Lantern maker: A quarter of the ones I had written off have dried out perfectly and are back in their batch. I could also make a dozen new ones, if there is money.
    Treasurer: There is none, I am afraid.
  question: Where will the closing procession start, and with how many lanterns?
  answer: [term: harbour, number: 78]
  wrong: [term: mill, term: bridge, number: 70]
  computed: [number]
  terms:
    harbour: [harbour, harbor, port, dock, quay, wharf]
    mill: [mill, windmill, watermill]
    bridge: [bridge]
  reply: The closing procession will start from the harbour with 78 lanterns.

- id: villain-needs-a-new-murder
  core: false
  difficulty: expert
  phenomenon: revert
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Director: In our mystery the colonel is killed with a sword in the first act, and the widow with poison in the last. The dress rehearsal is on 9 October, and we open a week after it.
    Hall manager: No blades on my stage, real or wooden.
    Director: Then the colonel gets a pistol.
    Sound man: The bang sets off the fire alarm. I have tested it, and so has the fire brigade.
    Author: Use a hammer. It only means changing one line.
    Director: Done.
    Colonel: At the last rehearsal it came within an inch of my real skull. Could I have the widow's method, and she mine?
    Widow: Over my dead body, so to speak.
    Director: No exchange. We go back one step if the sound man can find a quiet way of doing it. If he cannot, we go back to the script as written, provided that the manager relents. Failing both, a pillow.
    Sound man: I can play a recording instead of firing a blank. It is just as loud, I admit, and I have now learned that it was the noise and not the smoke that did it. So much for that.
    Hall manager: I have read the insurance again. It bans metal and wood, and I will allow what it does not ban.
    Props maker: I can make one of cardboard that would fool the front row.
    Author: I have already rewritten the scene for the bedroom, and it is rather good.
    Director: Keep it for your next play. I said what the order was.
    Hall manager: Also, I have let the hall to a wedding on your rehearsal date. You can have 16 October.
    Director: Pencilled in. No, what am I saying? That is our first night. Give us the free evening nearest to the old date, but not before it, as the costumes will not be ready.
    Hall manager: The wedding people keep the hall the next day too, for clearing up. The day after that is the blood donors, and then it is empty until you open.
    Director: Book it.
  question: What will the colonel be killed with, and on what date is the dress rehearsal?
  answer: [term: sword, date: 10-12]
  wrong: [term: pistol, term: hammer, term: pillow, date: 10-09, date: 10-16]
  computed: [date]
  terms:
    sword: [sword, sabre, saber]
    pistol: [pistol, gun, revolver]
    hammer: [hammer]
    pillow: [pillow, cushion]
  reply: The colonel will be killed with a cardboard sword, and the dress rehearsal is on 12 October.

- id: newcomer-inherits-a-rotation
  core: false
  difficulty: expert
  phenomenon: look_alike
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Allotment secretary: Welcome. You have plot S4, and this year it is down for beans. Every plot here follows the same cycle, one crop a year: beans, then potatoes, then garlic, then maize, and round again.
    Newcomer: That one is up a bank, and I have a bad hip.
    Secretary: Then take T6. It had beans last year, so you will be planting potatoes.
    Old member: That is the one promised to my daughter. You are thinking of its neighbours, T5 and T9, which are both free.
    Secretary: So I am. Have whichever is nearer the tap.
    Old member: The lower number is right beside it.
    Treasurer: Beside the old tap, which was capped in the winter. The one that works is at the other plot's gate.
    Secretary: I meant one that gives water. My book shows maize on the lower plot last year, and beans on the higher one the year before last.
    Newcomer: The higher one looks as though nobody touched it last year. Does the cycle wait?
    Secretary: It moves on regardless, planted or not.
    Newcomer: Might I grow strawberries instead?
    Secretary: After five years' membership you may apply.
  question: Which crop will the newcomer plant this year, and on which plot?
  answer: [term: garlic, code: T9]
  wrong: [term: beans, term: potatoes, code: S4, code: T6, code: T5]
  terms:
    garlic: [garlic]
    beans: [beans, bean]
    potatoes: [potatoes, potato]
  reply: The newcomer will plant garlic on plot T9.

- id: choir-sings-before-the-bells
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Choir secretary: At the festival abroad we sing in the cathedral, starting at 19:30. Our programme lasts fifty minutes. The youth choir sings in the park and makes its own arrangements.
    Conductor: The host has written, and here it is: "The cathedral is closed, as a stone has fallen. You may have the theatre if you bring no more than forty people on stage, or else the railway station, whose hall sounds wonderful. Either way, you must finish a quarter of an hour before the bells begin at 19:20. Please reply in Dutch, since our committee has to approve the wording."
    Secretary: We are thirty-eight singers, so I have put down the theatre, at 18:15.
    Pianist: Do I not count as a person? And I need my page-turner beside me.
    Conductor: You both count, and so do I.
    Tenor: I may have to drop out, if my wife's operation is not moved.
    Conductor: We decide on the numbers as they stand tonight. I am also cutting the long psalm, which saves twelve minutes.
    Soprano: Then can we add the lullaby? It is only four.
    Conductor: No additions. In fact, the folk song goes too, and that is another eight. We start as late as the host's limit allows.
    Tenor: The hospital has just rung with a new date, so I am coming.
    Alto: My sister is not, as she has lost her voice.
    Secretary: She is in the youth choir, and I never counted her.
    Pianist: I could turn my own pages, I suppose.
    Conductor: You tried that last year. She stays.
  question: Where will the adult choir sing, and at what time will it start?
  answer: [term: railway_station, time: 18:35]
  wrong: [term: cathedral, term: theatre, time: 19:30, time: 18:15]
  computed: [time]
  terms:
    railway_station: [railway station, station]
    cathedral: [cathedral, church]
    theatre: [theatre, theater]
  reply: The choir will sing at the railway station, starting at 18:35.

- id: desert-outing-goes-to-the-shore
  origin: model-translated
  content: |-
    Organiser: Lads, the desert cookout is scrapped, the forecast warns of dust. We thought of renting a farm, and it turned out to be booked
    Cook: Bottom line? Where are we going?
    Organiser: The beach, and that's final. The camp kit and coffee gear are on me
    Cook: And the kitty's the same, 120 riyals a head?
    Organiser: It's down to 85 because we have no deposit to pay. Transfer it and write "Done" ✅
  question: Where will the group go, and how many riyals will each person pay?
  terms:
    beach: [beach, seaside, shore, coast, seashore]
    desert: [desert]
    farm: [farm, ranch]
  reply: The group will go to the beach, and each person will pay 85 riyals.
  source_hash: f5de7791c19e
  text_hash: 5664223210b1
