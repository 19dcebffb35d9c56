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
  question: Is the top-floor owner now in favour of felling the walnut tree?
  verdict: yes
  reply: Yes. The owner stands by a promise to have it cut down if its roots were in the building's own drain, and the dye test showed that they are.
