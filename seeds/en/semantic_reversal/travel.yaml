- id: night-coach-free-shower
  core: true
  difficulty: easy
  phenomenon: sarcasm
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    Full marks to the night coach. I paid only for a seat, yet the roof threw in a cold shower, and the driver's radio made sure I never wasted a minute on sleep. My suitcase even got a holiday of its own in another city. Such generosity.
  question: Did the passenger enjoy the journey?
  verdict: no
  reply: No. The praise is sarcastic, as the roof leaked, the radio prevented sleep and the suitcase went astray.

- id: guesthouse-soup-at-midnight
  core: true
  difficulty: easy
  phenomenon: control
  setting: travel
  text_type: review
  origin: model-written
  content: |-
    Well, what a welcome. We turned up four hours late and dripping wet, and the owner got out of bed, heated some soup and dried our boots by the stove. She refused to charge a thing for it. Unbelievable. We have booked the same room for the spring.
  question: Are the guests pleased with the guesthouse?
  verdict: yes
  reply: Yes. The praise is sincere, since the owner looked after them kindly and they have booked again.

- id: cruise-spoils-the-sea
  core: true
  difficulty: medium
  phenomenon: control
  setting: travel
  text_type: message
  origin: model-written
  content: |-
    Well, cousin, you and your sailing holiday have spoiled me for every other trip. I shall never look at the sea the same way again. I hardly slept, I forgot all about meals, and a week later I can still feel the deck moving. The doctor says that will pass once I can keep food down. Your skipper has sent me next year's dates, and I have asked him to take me off his list.
  question: Would the writer like to go on the sailing holiday again?
  verdict: no
  reply: No. The writer was really seasick and has asked to be taken off the skipper's list.

- id: spa-town-has-a-good-exit
  core: false
  difficulty: medium
  phenomenon: faint_praise
  setting: travel
  text_type: email
  origin: model-written
  content: |-
    You asked whether the spa town is worth two of your five days. It has many merits. The parking is plentiful, the fountain is sometimes on, and the museum can be seen thoroughly while someone waits outside with the engine running. Above all it has an excellent road to the coast, where I once spent five days and wished for ten.
  question: Does the writer think the days meant for the spa town would be better spent elsewhere?
  verdict: yes
  reply: Yes. The town gets only feeble compliments, and its best feature is said to be the road to the coast.

- id: ferry-small-matter-is-small
  core: false
  difficulty: medium
  phenomenon: control
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Travel agent: I gather there was "a slight delay" on the ferry. The last client who told me that had slept in a lifeboat. How bad was it really? I can file a claim.
    Client: It was a minor inconvenience. We sat in the harbour for a little while, and there was some talk among the passengers.
    Travel agent: Oh dear. How many hours?
    Client: A quarter of one. The talk was about a seal. We caught our train with time for coffee.
  question: Does the client regard the delay as trivial?
  verdict: yes
  reply: Yes. The mild words are literal, since the delay lasted fifteen minutes and the client caught the train easily.

- id: never-flying-but-the-train
  core: false
  difficulty: hard
  phenomenon: grudging_yes
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Niece: Please come to my wedding, Auntie. It is only a two-hour flight.
    Aunt: I shall not set foot in an aeroplane for you or anybody, so stop sending me fares. Your mother may have my seat on it. And whoever chose a town that takes three trains and a night boat to reach should be ashamed.
    Niece: I understand. We will send you a video.
    Aunt: Do, as I never hear a thing from the front row. Do you know what they charge for a lower bunk? And they tell me I shall not even get it back if you two call it off.
  question: Does the aunt intend to attend the wedding?
  verdict: yes
  reply: Yes. She refuses only to fly, and has evidently booked a bunk on the boat and expects a front-row seat.

- id: hut-warden-has-no-beds
  core: false
  difficulty: hard
  phenomenon: grudging_yes
  setting: travel
  text_type: voicemail
  origin: model-written
  content: |-
    This is the warden of the mountain hut. You did not book, there are nine of you, and you ring at dusk in a snowstorm. The hut is full. I turned away a government minister last week, and I will not have it said that I make exceptions, so you will not appear in my register and I shall not take your money. On another matter, the drying room has been heated by mistake, and some fool has left mattresses all over it. I shall be too busy counting nine bowls to see who uses the side door.
  question: Will the group have to look for another place to spend the night?
  verdict: no
  reply: No. The warden refuses only officially, and has prepared a heated room, mattresses and food for all nine.

- id: thanks-for-holding-the-coach
  core: false
  difficulty: expert
  phenomenon: control
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Tour company manager: Staff only, please. We have had this card from the elderly lady on the lakes tour: "I must thank your driver for waiting so patiently at the midnight stop, when I was twenty-five minutes late back. Many a man would have driven off and left an old woman at a petrol station. I shall be telling all my friends what kind of company you are." How bad is this?
    First driver: Bad. I miscounted and left on time. I only found out at the hotel, and I have not slept since.
    Company lawyer: That is the iciest letter I have read this year. She is going to sue. Offer a full refund today.
    Guide: The student we left at the same stop in May wrote almost the same thing, and his next letter came from a solicitor.
    Second driver: Was this Tuesday? I pulled into that bay a few minutes after you left, with the relief coach, same colours, going to the same hotel. A lady climbed on in the dark with her glasses in her hand, whispered that she was so sorry to have kept everyone, and went to sleep in the third row. I took her for one of mine. In the morning she patted my arm and gave me a jar of honey for not being cross.
    Hotel receptionist: Both coaches were unloaded together, so her case was in the lobby with the rest. At breakfast she told me that hers was the nicest driver in the world, and that people look quite different at night. None of us said anything.
    Company lawyer: She could have worked it out since.
    Tour company manager: The card came with a booking for the autumn, for herself and three friends, on condition that they get the same driver. I do not know which of you to send.
  question: Does the lady believe that her coach waited for her?
  verdict: yes
  reply: Yes. Her thanks are sincere, because she boarded an identical coach in the dark and never learned that her own had left.

- id: sands-are-lovely-at-three
  core: false
  difficulty: expert
  phenomenon: understatement
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Hostel keeper: Two parties want to walk over the sands to the island tomorrow. It takes two hours. The board in our hall says the sands are dry from 12:00 to 17:00.
    Scout leader: We set off at 09:30, with twenty children.
    Newlywed: We thought 14:00, after a long lunch.
    Hostel keeper: I have told the scouts they are mad. The old fisherman is in this group, so let him say.
    Fisherman: That board has not been changed since last week. Take four hours off both figures. One of those parties will be tired, muddy and sick of each other, and I would not be in their boots for money, but that is walking for you. The other has picked a very pretty hour. They might find it a touch damp underfoot. A couple chose much the same tide the year before last, and we did get one of the rucksacks back.
    Newlywed: A little damp is fine, we have good boots. Poor scouts!
  question: Does the fisherman think the newlyweds' plan is dangerous?
  verdict: yes
  reply: Yes. The sands are really dry from 08:00 to 13:00, so his talk of damp means they could drown by leaving at 14:00.

- id: one-star-to-keep-them-away
  core: false
  difficulty: expert
  phenomenon: mock_complaint
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Reviewer: One star for the inn at the north end of the island. Stay away, especially in the first half of September. There is nothing to hear but the sea, the fish is whatever they caught that morning, and the landlady remembers your name, which is intrusive. Room 4 is the worst, as the sunset gets in your eyes. Go to the big hotel at the south end, all of you. It has a lovely queue.
    Traveller: Thanks for the warning. I had a bad time at an inn there too: bedbugs, and they charged me twice. I shall never go back.
    Local resident: That was the one by the harbour, which has since closed. The north inn has only six rooms, and it was half empty until a magazine wrote it up last spring.
    Reviewer: A disgraceful article. Every word of it should have been kept quiet.
    Another traveller: So which is it? I was about to book for 5 September.
    Reviewer: I beg you not to. I speak from long and bitter experience.
    Landlady: We are sorry when any guest is unhappy. I cannot tell who wrote this, as the only person to have had room 4 in early September for the past fourteen years is a very quiet gentleman who cries when the ferry leaves. This year he rang too late, and I had to tell him that he is first on the waiting list if anyone cancels.
    Reviewer: He sounds a fool. To those who have booked: I hear there may also be rats.
  question: Does the review give the reviewer's real opinion of the north inn?
  verdict: no
  reply: No. He is the devoted regular from room 4, running the inn down so that someone will cancel and free a room.

- id: guest-really-has-a-hotel
  origin: model-translated
  content: |-
    Uncle: I hear you're coming for the conference. You're staying with us, the bed is made
    Nephew: Thank you, Uncle, I don't want to be a burden
    Uncle: Shame on you! I swear you won't sleep in a hotel while your uncle's door is open
    Nephew: I'm honoured, and this isn't politeness while I wait for you to insist. The company has paid for the hotel and requires us to stay there with the delegation, so I won't sleep at yours this time. I'll drop by for coffee and head back
    Uncle: So be it, coffee then ☕
  question: Will the nephew stay the night at his uncle's house?
  reply: No. He means his refusal, as the company requires him to stay at the hotel and he will only come for coffee.
  source_hash: fe714e215784
  text_hash: 0df5c6be58d1
