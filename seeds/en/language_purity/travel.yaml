- id: dune-ride-beats-the-heat
  core: true
  difficulty: easy
  phenomenon: simple_update
  setting: travel
  text_type: notice
  origin: model-written
  content: |-
    To guests booked on tomorrow's ride across the dunes: you will be riding camels, since the horses we promised you are being shod. Because of the heat, we leave at 6:20 in the morning rather than at 9:45. Bring a hat and fill your flask at the well.
  question: Which animals will the guests ride, and at what time do they leave?
  answer: [term: camel, time: 06:20]
  wrong: [term: horse, time: 09:45]
  terms:
    camel: [camel, dromedary, dromedaries]
    horse: [horse, pony, ponies]
  reply: The guests will ride camels and leave at 6:20 in the morning.

- id: tour-goes-on-by-water
  core: true
  difficulty: medium
  phenomenon: corrected_correction
  setting: travel
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, it's your tour leader. Our plane is grounded by fog, so we are going on by train. Hang on, I am being told that is full, and they have put us all on a ship. Forget gate B3 on your tickets and meet me at gate D8. I texted D18 a minute ago, but that was my thumb slipping. Your suitcases are being brought round for you.
  question: How will the group travel on, and at which gate should it meet?
  answer: [term: ship, code: D8]
  wrong: [term: plane, term: train, code: B3, code: D18]
  terms:
    ship: [ship, boat, ferry, vessel, by sea]
    plane: [plane, airplane, aeroplane, aircraft]
    train: [train, rail]
  reply: The group will travel on by ship and should meet at gate D8.

- id: monks-full-on-the-last-night
  core: true
  difficulty: hard
  phenomenon: computed
  setting: travel
  text_type: email
  origin: model-written
  content: |-
    Your trek was to begin on 12 August, with a first night in a tent. We then upgraded that night to the monastery. Yesterday I told you that the monks had no room and that you would sleep at the mill, and that the start would slip by five days. My colleague points out that the full house concerns your last night, not your first, so please disregard that change of lodging. The delay is real, but the guide has since won back three of those days by skipping a wedding.
  question: Where will the first night of the trek be spent, and on what date does the trek begin?
  answer: [term: monastery, date: 08-14]
  wrong: [term: tent, term: mill, date: 08-12]
  computed: [date]
  terms:
    monastery: [monastery, abbey, convent, cloister, temple]
    tent: [tent]
    mill: [mill, watermill, windmill]
  reply: The trek begins on 14 August, and the first night will be spent at the monastery.
