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
  question: Is the top-floor owner trying to stop the roof terrace?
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
