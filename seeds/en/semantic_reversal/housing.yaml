- id: dawn-hammering-real-thanks
  core: true
  difficulty: medium
  phenomenon: control
  setting: housing
  text_type: letter
  origin: model-written
  content: |-
    Dear landlord,
    Thank you so much for sending men with hammers at dawn on my day off. What a way to wake up. I had begged for the earliest visit you could get, with the storm on its way, and they finished and swept the stairs before the first drop fell. It poured all night and my buckets stayed in the cupboard. I shall certainly remember this when the lease comes up for renewal.
  question: Is the tenant satisfied with how the repair was handled?
  verdict: yes
  reply: Yes. The thanks are sincere, because the tenant asked for an early visit and the repair kept the rain out.

- id: as-sure-as-the-lift
  core: true
  difficulty: medium
  phenomenon: cross_message
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Second-floor tenant: The agent has promised that the heating will be fixed by winter. She sounded very sincere. Do you think it will happen?
    Fifth-floor tenant: I have complete faith in her. It is every bit as certain as the new lift.
    Second-floor tenant: I only moved in last month. When did she promise that?
    Fifth-floor tenant: When I was expecting my son. He carries my shopping up the stairs now.
  question: Does the fifth-floor tenant believe the heating will be fixed by winter?
  verdict: no
  reply: No. The tenant compares it to a lift that was promised many years ago and never came.

- id: builder-finds-one-adequate-wall
  core: true
  difficulty: hard
  phenomenon: understatement
  setting: housing
  text_type: message
  origin: model-written
  content: |-
    You wanted to know what Dad made of the wall you built, and whether to take offence. Bear in mind that he was a mason for forty years, and that he called the cathedral "tidy enough". Work he dislikes he always calls "very nice", and then he talks about the weather. Well, he went along yours twice with his level, very slowly, and said, "I have seen worse." I asked whether it was very nice. "I would not say that," he said, and he asked who had taught you.
  question: Does the father think highly of the wall?
  verdict: yes
  reply: Yes. From him a grudging remark is high praise, and he refused the phrase he keeps for work he dislikes.

- id: concerts-from-the-third-floor
  core: false
  difficulty: easy
  phenomenon: sarcasm
  setting: housing
  text_type: notice
  origin: model-written
  content: |-
    To the gifted drummer on the third floor: thank you for the free concerts at two in the morning. The baby is your biggest fan and screams along with every one. Do keep it up. I have invited the landlord and the police to the next performance.
  question: Does the writer want the drumming to continue?
  verdict: no
  reply: No. The encouragement is sarcastic, since the noise wakes the baby and the writer has called in the landlord and police.

- id: why-stop-at-a-doorman
  core: false
  difficulty: medium
  phenomenon: rhetorical_question
  setting: housing
  text_type: minutes
  origin: model-written
  content: |-
    On the proposal to hire a doorman, the ground-floor owner said: "Why ever not? And why stop there? Should a building of six flats really go without a fountain? Who among us has never longed to be saluted while carrying a bucket up to the hole in the roof? And what else would we spend the repair fund on?" The chair thanked her for her enthusiasm.
  question: Does the ground-floor owner back the proposal?
  verdict: no
  reply: No. Her questions mock the idea as a luxury when the repair fund is needed for the roof.

- id: buyer-asks-real-questions
  core: false
  difficulty: medium
  phenomenon: control
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    Who paints a cellar in the week before a sale? Is a roof really supposed to look like that? And what sort of person keeps bees on a balcony? I ask because I would like the painter's number, as it is lovely work, because I have never seen green tiles and want to order spares, and because I hope the seller might leave the hives and give me a lesson. My deposit went to you this morning.
  question: Is the buyer suspicious of the seller?
  verdict: no
  reply: No. The questions are sincere requests for information from an admiring buyer who has already paid the deposit.

- id: dog-welcome-under-five-kilos
  core: false
  difficulty: hard
  phenomenon: polite_refusal
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    Thank you for the photograph of your dog standing with his paws on your shoulders. What a handsome fellow! I am delighted to tell you that I have changed my mind about pets, and your letter is what did it. From next month every tenant may keep any animal that can be carried through the hall in a handbag. I have put this in writing so that you will never need to ask again. Do give him a pat from me, and tell your brother I hope the two of them go on being happy on the farm.
  question: Is the landlord allowing the tenant to bring the dog to live in the flat?
  verdict: no
  reply: No. The new rule admits only tiny animals, and the landlord expects this very large dog to stay on the farm.

- id: walnut-tree-and-two-drains
  core: false
  difficulty: expert
  phenomenon: cross_message
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Building manager: Owners, I need your positions on felling the walnut tree in the courtyard.
    Top-floor owner: My children learned to climb in that tree. Cracked paving will never persuade me, and nor will other people's pipes. If its roots are inside a drain that serves this building, I will pay for the saw myself. Otherwise it stays.
    Plumber: I have put the camera down both drains. The one under the gate is choked with willow roots from the park. The one under the bicycle rack has a few thin roots from your walnut inside it.
    Caretaker: According to the old plan, ours runs under the gate, and the other belongs to the bakery next door.
    Top-floor owner: Innocent, then! I shall go down and give it a hug.
    Ground-floor owner: Then why does the bakery's sink back up whenever the gate floods?
    Plumber: I poured dye down your laundry sink to find out, and it showed up under the bicycle rack. The bakery's dye showed up under the gate. The two never join.
    Caretaker: My fault, I was holding the plan upside down. The shared laundry is on the same drain as all our flats.
    Ground-floor owner: Either way, a few thin roots hardly matter. I say we keep it.
    Top-floor owner: Bless you for that. There is no finer tree in the street, and it has never looked healthier. I have read every message, and I do not take back a word of my first one.
  question: Does the top-floor owner now agree to the walnut tree being felled?
  verdict: yes
  reply: Yes. The owner stands by a promise to fell it if its roots were in the building's drain, as the dye test showed.

- id: supporter-who-stays-away
  core: false
  difficulty: expert
  phenomenon: polite_refusal
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Chair: The roof terrace comes to a vote on Thursday. Seven of our ten owners must take part, in person or by proxy, or the meeting is void. A simple majority of those taking part decides. The builder's offer and the city grant both expire on Friday, and without them the plan is dead.
    Secretary: Six are coming: five in favour, and the ground floor against. Three live abroad and have never answered a letter. That leaves the lady on the top floor.
    Ground-floor owner: I think it is a waste of money, and I shall be there to say so.
    Top-floor owner: Such an imaginative plan! To think of all those parties just above my bed. I do hope it gets the meeting it deserves. Sadly I have a concert on Thursday.
    Chair: We can move it to Wednesday.
    Top-floor owner: How sweet. I have just looked, and I believe the concert may be on Wednesday too.
    Secretary: A proxy takes one signature. I can bring the form up. You may even instruct it to vote against, if you have any doubts.
    Top-floor owner: Against? I would never vote against my dear neighbours. And one more vote on that side would hardly change anything, would it? I was a company secretary for thirty years, and I always told people to count before they signed. My wrist is so bad this week, in any case.
    Ground-floor owner: Thank you for the three-page note you slid under my door, by the way. Beautiful handwriting. But I really do not need a quiet evening in, and I am coming.
    Chair: At least we know she is on our side. I shall put her down as a supporter.
    Top-floor owner: Please do, in any list that does not count as attendance.
  question: Does the top-floor owner want the roof to stay as it is?
  verdict: yes
  reply: Yes. She praises the plan but deliberately withholds her attendance and proxy, which leaves the meeting one short and lets the plan expire.

- id: house-that-closes-its-own-doors
  core: false
  difficulty: expert
  phenomenon: faint_praise
  setting: housing
  text_type: thread
  origin: model-written
  content: |-
    Buyer: Uncle, you were a building inspector. What did you make of the two houses? The agent is in this chat, so be nice.
    Uncle: The first one we saw is an offence to the eye. Purple tiles, a kitchen like a railway toilet, and a dull, dry cellar where I could find nothing to do. The second is full of life. The doors close by themselves, all in the same direction, and a dropped pencil will make its own way to the garden side. The owner is a keen decorator, too: he has papered one wall three times since spring.
    Agent: So glad you liked the mill house! It was second on the programme.
    Buyer's partner: We went round in reverse order in the end, because of the keys.
    Agent: Then it is the hill house that has won your heart. It has the best view of the quarry in town.
    Uncle: And getting better every year, I should think.
    Buyer: We liked that one too. Shall we start buying furniture?
    Uncle: Get the kind without wheels.
  question: Does the uncle consider the hill house structurally sound?
  verdict: no
  reply: No. It was the second house visited, and his compliments describe sloping floors, hidden cracks and a slide towards the quarry.

- id: generator-brings-the-family-together
  origin: model-translated
  content: |-
    To the management of the neighbourhood generator, with greetings:
    Bless you for this month. Thanks to you we now dine by candlelight every night like newlyweds, the children have learned the positions of the stars, and the fridge has become an excellent shoe cupboard. Best of all, the bill collector, bless him, never cuts out. Please don't tire the generator, let it rest, its health matters more than we do.
  question: Is the subscriber satisfied with the generator service?
  reply: No. The thanks are sarcastic, as the power is off every night and only the bill collector is reliable.
  source_hash: f1f7ca6a6574
  text_hash: 7b24ff008d4a

- id: support-line-answers-at-once
  origin: model-translated
  content: |-
    Subject: You people are unbelievable
    For years I had been hearing things about your tech support, you can imagine what sort, and yesterday it was finally my turn. I called with the coffee made and the couch set up to spend the day with the hold music. Well, you picked up right away, the technician came before lunch and the connection is now flying. Outrageous. You can close the ticket, and give the young man my compliments.
  question: Was the customer happy with the tech support?
  reply: Yes. They picked up right away and fixed the connection, so the compliments are sincere.

  source_hash: 6c8ab8e19140
  text_hash: 2ed02e8622da
- id: neighbour-hates-to-talk-money
  origin: model-translated
  content: |-
    Resident: You spent all yesterday afternoon fixing my pipe, so I've sent you a little something for your trouble. Just tap to accept it in the app 🙏
    Neighbour: Oh no, I couldn't possibly! We're neighbours, there's no need for money between us. Take it back
    Resident: It's only right, please, I insist
    Neighbour: Now you're embarrassing me. What would people think of me if it got out
    Neighbour: Besides, I don't use the account you sent it to any more, I can't open it. The one I use now has a fish as its profile picture, I've just shared it with you, and money does get through to that one. Never again, mind!
  question: Does the neighbour intend to accept the money?
  reply: Yes. He protests, but he sends the account that can receive it, so he is only being polite.
  source_hash: c4fc6edac18d
  text_hash: 0825ab7a97a0
