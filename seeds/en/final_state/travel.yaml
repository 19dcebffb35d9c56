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

- id: airport-driver-follows-the-flight
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: travel
  text_type: voicemail
  origin: model-written
  content: |-
    Good evening, this is your airport driver. I had you down for Sunday at 21:30, but your agency tells me that the airline has rebooked you on a morning flight. So I'll be outside your hotel on Monday at 6:40. It's a silver van, and there's room for the skis.
  question: On which day of the week and at what time will the driver pick up the traveller?
  answer: [weekday: mon, time: 06:40]
  wrong: [weekday: sun, time: 21:30]

- id: strike-called-off-at-breakfast
  core: false
  difficulty: medium
  phenomenon: revert
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    The brochure promised that we'd reach the capital by train. Then a strike was announced, and the agency booked us on a bus. When the mountain road flooded, there was talk of a boat down the coast. On the morning itself the strike was called off, and we ended up travelling exactly as advertised, apart from a couple who had lost their nerve and already left by taxi. Full marks to our guide for staying calm.
  question: By what means of transport did the reviewer reach the capital?
  answer: [term: train]
  wrong: [term: bus, term: boat, term: taxi]
  terms:
    train: [train, rail, railway]
    bus: [bus, coach]
    boat: [boat, ferry, ship, ferries]
    taxi: [taxi, cab, taxicab]

- id: sleeper-crosses-midnight-and-a-border
  core: false
  difficulty: hard
  phenomenon: computed
  setting: travel
  text_type: message
  origin: model-written
  content: |-
    Don't come to the station on Friday at 21:50 as planned. That time was off my ticket, which I thought showed your local time, but it shows mine, and your clocks are an hour ahead. On top of that, we're running three hours late. Wait, the guard has just been through: we've made up half an hour of that and won't make up any more. He says people for the coast will miss their connection at 23:15 and be put on the one on Sunday at 6:05, but that's not me.
  question: On which day of the week and at what time, by the recipient's clock, will the train arrive?
  answer: [weekday: sat, time: 01:20]
  wrong: [weekday: fri, weekday: sun, time: 21:50, time: 23:15, time: 06:05]
  computed: [weekday, time]

- id: excursion-everybody-can-do
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: travel
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, it's your tour guide, about tomorrow. The cave won the vote, then came the waterfall, the lake and the vineyard, and I said we'd take the most popular one that everybody can do. The winner has ladders, which the gentleman with the stick can't manage. He offered to stay behind, but I won't have that. The runner-up was closed, reopened this morning, and can only be reached by the same ladders. The third needs the small bus, which is back from repair but seats fourteen, and with me we're fifteen. One trip only, the driver says. The other has no such snags.
  question: Where will the group go tomorrow?
  answer: [term: vineyard]
  wrong: [term: cave, term: waterfall, term: lake]
  terms:
    cave: [cave, cavern, grotto]
    waterfall: [waterfall, falls, cascade]
    lake: [lake, lakeside]
    vineyard: [vineyard, winery]

- id: island-crossing-counted-twice
  core: false
  difficulty: expert
  phenomenon: computed
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Tour organiser: I suggest that the walkers cross to the island on 6 May and the cyclists on 9 May. Nothing is agreed until the boatman accepts.
    Boatman: The later of those suits me, so that one is agreed. The earlier does not, as the boat is being painted. I could take that group on 11 May.
    Tour organiser: Accepted, with thanks.
    Innkeeper: I have a wedding party filling the house. Could the walkers come on 16 May instead?
    Boatman: Fine by me. And I must move the bicycles to 12 May, when I have a deckhand.
    Tour organiser: Both changes agreed. The luggage van for the walkers goes over on 15 May.
    Innkeeper: The wedding is off, I am sorry to say, so I have rooms throughout the month.
    Boatman: Then the group I turned down at the start need not wait so long. The painting has overrun, though, so it would be three days after the date we first agreed for them. I could take the others the day before.
    Walkers' leader: Does that make it 9 May for us? I would prefer 18 May.
    Tour organiser: You are counting from a mere suggestion, and we cannot wait as long as you would like. The boatman's new date for you is agreed. But the island has only one guide, so I would like the others to cross six days after you, not the day before.
    Boatman: Make it five days and we have a deal.
    Tour organiser: Five it is. The luggage van stays on 15 May, whatever the passengers do.
  question: On what date will the cyclists cross to the island?
  answer: [date: 05-19]
  wrong: [date: 05-06, date: 05-09, date: 05-11, date: 05-16, date: 05-12, date: 05-15, date: 05-18]
  computed: [date]

- id: river-cruise-cabin-with-a-bath
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Purser: Here are the cabins for your party. The grandparents have A3, the newlyweds B11, the students C8 and the widow B6. The first of those is on the top deck and the third on the bottom deck, where you board. The other two are in between.
    Group leader: The grandfather has hurt his hip and cannot manage any stairs. Please exchange their cabin with the one on the boarding deck.
    Purser: Done.
    Group leader: The widow has sent me this for you: "I sleep badly and hear that mine is next to the engine room. May I have the cabin that the young people have just been given? Please answer in Greek, as my grandson is not here to translate."
    Purser: The students agree to trade with her, so that is done as well.
    Chief engineer: The passenger lift has been repaired and serves every deck.
    Group leader: Then the grandparents would like their first cabin back, for the view. Whoever is in it now can have the one they are leaving.
    Purser: The present occupant accepts, provided that the cabin she gets has a bath and is not beside the engine room. Otherwise she stays put, and so do they.
    Housekeeper: The only cabins with a bath are A3, B11 and C2. The others have showers. My list from last season gave one to C8, but it was taken out in the refit.
    Group leader: The newlyweds say that she may have theirs, and they would take the one the grandparents are leaving.
    Purser: That would meet her conditions. I will do it if both of them confirm by tonight.
    Group leader: The husband confirms. His wife has now seen the size of the portholes down there and refuses.
    Purser: Then I am printing the keys. C2 is taken by another party, before anyone asks.
  question: Which cabin will the grandparents have?
  answer: [code: C8]
  wrong: [code: A3, code: B11, code: B6, code: C2]

- id: coastal-tour-loses-a-night
  core: false
  difficulty: expert
  phenomenon: repeated_change
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Travel agent: You land on Monday and spend two nights in the capital, then three in the mountains, then two on the coast. You travel between places in the morning. The balloon ride is at dawn after your second night in the mountains, and the boat trip is on the afternoon of the day you reach the coast.
    Traveller: The airline has moved us to a flight that lands a day later.
    Travel agent: Then I will drop one night in the capital, and the rest stays on the same days.
    Traveller's husband: Please don't, the capital is what I'm coming for. Take it off the coast instead.
    Travel agent: Very well. The capital keeps both its nights, and the later stops begin a day later.
    Traveller: Friends tell us that we must see the desert. Could we have a night there, straight after the capital?
    Travel agent: You can if you give up one in the mountains.
    Traveller: Done.
    Balloon company: We do not fly on Sunday. If a booking falls on that day, we take the guests up one dawn earlier, provided that they slept in the mountains the night before. Otherwise we refund them.
    Boat company: For our part, we are closed on Friday.
    Traveller's husband: On reflection, I would rather do the desert after the mountains than before.
    Travel agent: The desert camp is full that night, so the order stays as it was. Everything is now ticketed, and you fly home on the Monday as always planned.
  question: On which day of the week will the couple take the balloon ride?
  answer: [weekday: sat]
  wrong: [weekday: mon, weekday: sun, weekday: fri]
  computed: [weekday]

- id: waiting-list-finds-a-berth
  origin: model-translated
  content: |-
    [Waiting list result]
    Travel date | Class | Status
    27 January | Seat | Original ticket
    22 January | Standing | Available
    24 January | Sleeper | Available
    25 January | Seat | Available
    Your settings: rebook automatically whenever there is an earlier ticket, taking the train with the earliest date, but do not accept standing. The system has issued a ticket under these settings, and the difference has been charged to your original payment account.
  question: On which date will the passenger finally travel?
  source_hash: 82a9ce8fdf38
  text_hash: fa9eaa59b8f0
