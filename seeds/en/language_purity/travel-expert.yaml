- id: suitcase-chases-the-walkers
  core: false
  difficulty: expert
  phenomenon: computed
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Airline: We have found your suitcase. It will be delivered on Tuesday, to wherever you are sleeping that night.
    Guide: That night we are at the farm. Then come two nights at the castle, two at the lighthouse and the last at the monastery.
    Airline: It missed its connection, so please read Thursday.
    Guide: The castle can give us only the first of our nights. The later stops come sooner, and I will add the spare night at the end.
    Courier: Our vans cannot cross the causeway to the lighthouse. If she is there on the delivery day, we hold the case and bring it to her next stop on the day she gets there.
    Another walker: My rucksack is lost too. The keeper is rowing it over for me, but he has room for nothing else.
    Guide: The group has voted to spend the spare night by the sea, with the keeper, rather than at the end.
    Suitcase's owner: Could I leave the group a day early and meet the van?
    Guide: Not alone on that path, I am afraid. You can borrow my socks.
  question: Where will the suitcase be delivered, and on which day of the week?
  answer: [term: monastery, weekday: sun]
  wrong: [term: farm, term: castle, weekday: tue, weekday: thu]
  computed: [weekday]
  terms:
    monastery: [monastery, abbey, convent, cloister, temple]
    farm: [farm, farmhouse]
    castle: [castle, fortress]
  reply: The suitcase will be delivered to the monastery on Sunday.

- id: drivers-rest-decides-the-morning
  core: false
  difficulty: expert
  phenomenon: conditional
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Tour manager: Tomorrow is our last morning. The programme says the salt mine, leaving at 7:30.
    Senior driver: Remember that whoever drives must have had eleven hours' rest since he last parked. There are no exceptions.
    Local guide: The mine holds our slot only if we leave by 8:00. If we leave later than that but by 9:00, I can get you into the palace. Any later and there is only time for the market.
    Tour manager: Then we leave the moment tomorrow's driver is allowed to, and see the best of those still open to us.
    Senior driver: I am down for tomorrow, and also for tonight's concert. I would be parked at 22:45.
    Tour manager: So 9:45 and the market. What a pity.
    Junior driver: I parked at 20:10 after the airport run. I could take tomorrow if he keeps the concert.
    Senior driver: Or you take the concert and I keep tomorrow, as I have been off since lunch.
    Office: The junior is not insured for the mountain road to the concert. His own suggestion is fine, and I have changed the rota that way.
    Tour manager: Wonderful, I will tell everyone that the programme is saved.
    Hotel porter: The coach from the airport was blocking our fire exit. Its driver kindly came down and took it to the public car park, and switched off at 21:50.
    Junior driver: It was only ten minutes at the wheel. Surely that does not count?
    Office: Any driving counts, and the rest starts afresh.
    Senior driver: The concert ended early, by the way. I was parked twenty-five minutes sooner than I said, if you want to swap back.
    Office: That would gain nothing. The rota stays as I left it.
  question: What will the group visit tomorrow, and at what time will it leave?
  answer: [term: palace, time: 08:50]
  wrong: [term: salt_mine, term: market, time: 07:30, time: 09:45]
  computed: [time]
  terms:
    palace: [palace, castle]
    salt_mine: [salt mine, mine]
    market: [market, bazaar]
  reply: The group will leave at 8:50 in the morning to visit the palace.

- id: pack-animals-for-the-pass
  core: false
  difficulty: expert
  phenomenon: quoted_request
  setting: travel
  text_type: thread
  origin: model-written
  content: |-
    Leader: We have 320 kilos of baggage for the pass, and I have booked 4 camels to carry it. The cook's pony is his own and carries only him.
    Agent: The owner of the animals has written from across the border: "Fresh ice on the pass, so no camels. I have horses, which take 60 kilos each, and donkeys, which take 40. I never mix them and never overload. My daughter does my letters and learned Italian at school, so please answer in that."
    Leader: Horses, unless he cannot supply enough for the whole load. In that case take the others, as few as will do.
    Geologist: I am leaving the drill behind, which saves 70 kilos.
    Doctor: I need to add 30 kilos of oxygen.
    Agent: He has six horses, but one is lame and another is promised to a wedding.
    Geologist: Then I will also give up my 45 kilos of sample boxes.
    Leader: Those were never in the total, since they are waiting on the far side.
    Cook: And the flour, which was in it, I can buy over there. That is 25 kilos.
    Agent: The wedding is postponed, so he has that one back. No, I misread: it is the bride's brother who has been delayed, and the wedding goes ahead.
    Leader: Then book according to what I said.
  question: Which kind of animal will carry the baggage, and how many of them?
  answer: [term: donkey, number: 7]
  wrong: [term: camel, term: horse, number: 4]
  computed: [number]
  terms:
    donkey: [donkey, ass, burro]
    camel: [camel]
    horse: [horse]
  reply: The baggage will be carried by 7 donkeys.
