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
    Boatman: Then here is my offer. The group whose date I turned down at the start crosses three days after the date we first agreed for them. The other group crosses the day before that crossing.
    Walkers' leader: Does that make it 9 May for us? I would prefer 18 May.
    Tour organiser: You are counting from a mere suggestion, and we cannot wait as long as you would like. I accept the boatman's offer, with one change: the other group crosses six days after that crossing instead of the day before.
    Boatman: Make it five days and we have a deal.
    Tour organiser: Five it is. The luggage van stays on 15 May, whatever the passengers do.
  question: On what date will the cyclists cross to the island?
  answer: [date: 05-19]
  wrong: [date: 05-06, date: 05-09, date: 05-11, date: 05-16, date: 05-12, date: 05-15, date: 05-18]
  computed: [date]
