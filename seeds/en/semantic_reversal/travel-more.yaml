- id: spa-town-has-a-good-exit
  core: false
  difficulty: medium
  phenomenon: faint_praise
  setting: travel
  text_type: email
  origin: model-written
  content: |-
    You asked whether the spa town is worth two of your five days. It has many merits. The parking is plentiful, the fountain is sometimes on, and the museum can be seen thoroughly while someone waits outside with the engine running. Above all it has an excellent road to the coast, where I once spent five days and wished for ten.
  question: Is the writer advising against the stay in the spa town?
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
  question: Is the warden leaving the group without shelter for the night?
  verdict: no
  reply: No. The warden refuses only officially, and has prepared a heated room, mattresses and food for all nine.
