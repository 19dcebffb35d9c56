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
  question: Is the fisherman warning the newlyweds against their plan?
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
  question: Does the reviewer really have a low opinion of the north inn?
  verdict: no
  reply: No. He is the devoted regular from room 4, running the inn down so that someone will cancel and free a room.
