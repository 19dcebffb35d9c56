- id: flu-jabs-across-the-road
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: health
  text_type: notice
  origin: model-written
  content: |-
    This winter's flu jabs are being given at the pharmacy. The letters we sent out name the library, but its heating has broken down and we do not want anyone waiting in the cold. You can park behind the museum, and the bakery is kindly offering a free roll to everyone who has been vaccinated.
  question: Where are the flu jabs being given?
  answer: [term: pharmacy]
  wrong: [term: library, term: museum, term: bakery]
  terms:
    pharmacy: [pharmacy, pharmacies, chemist, drugstore, drug store]
    library: [library]
    museum: [museum]
    bakery: [bakery, baker's, bakeries, bread shop, bakehouse, baker]

- id: cataract-date-third-time-lucky
  core: false
  difficulty: medium
  phenomenon: repeated_change
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    Dear patient, we are sorry to be writing yet again about your eye operation. It was first set for 16 September, then moved to 28 September when the surgeon fell ill, and then to 21 October when the theatre closed for repairs. You told us that you would take any cancellation, and one has come up. Please report to the day ward, without breakfast, on 7 October.
  question: On what date will the eye operation take place?
  answer: [date: 10-07]
  wrong: [date: 09-16, date: 09-28, date: 10-21]

- id: pool-class-for-bad-backs
  core: false
  difficulty: medium
  phenomenon: look_alike
  setting: health
  text_type: review
  origin: model-written
  content: |-
    An excellent centre with a hopeless website. It lists two back classes, the one on mats on Monday and the one in the pool on Friday. In fact the mat class moved to Thursday ages ago. When the pool class lost its lifeguard, it was supposed to go to Saturday, but that never happened. I've been floating about with them every week since the summer, always on Wednesday, and I can tie my shoes again.
  question: On which day of the week is the back class in the pool held?
  answer: [weekday: wed]
  wrong: [weekday: mon, weekday: fri, weekday: thu, weekday: sat]

- id: physio-sessions-left-on-the-card
  core: false
  difficulty: hard
  phenomenon: computed
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    Your insurer first approved 12 physiotherapy sessions and later raised the total to 18. Our records showed 10 as used. You objected that this included the two you cancelled. We have restored the one cancelled in good time, but the other remains charged. In checking, we also found that your two pool sessions had been billed to your wife, who has 15 left even so, and we have moved them to your account, where they count like any other. Your doctor's request for 6 more was declined. The first assessment, which you asked about, was never counted and will not be.
  question: How many sessions does the patient have left?
  answer: [number: 7]
  wrong: [number: 12, number: 18, number: 10, number: 15, number: 6]
  computed: [number]
