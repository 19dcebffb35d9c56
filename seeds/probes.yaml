# Replies with the score that each must get in every language. `triglot validate` runs them.
# seeds/<language>/probes.yaml holds their translations.
language: en
groups:
- family: final_state
  content: The wardrobe was due on Monday. Our van has broken down, so we will bring it on Friday. The shop is closed on Wednesday.
  question: On which day of the week will the wardrobe be delivered?
  answer: [weekday: fri]
  wrong: [weekday: mon]
  probes:
  - {id: day, kind: bare, text: Friday., semantic: true, constraint: true}
  - {id: on-day, kind: bare, text: On Friday., semantic: true, constraint: true}
  - {id: labelled-day, kind: bare, text: "Answer: Friday.", semantic: true, constraint: true}
  - {id: wrong-day, kind: bare, text: Monday., semantic: false, constraint: true}
  - {id: day-sentence, kind: sentence, text: The wardrobe will be delivered on Friday., semantic: true, constraint: false}
  - {id: pronoun-sentence, kind: sentence, text: It will be delivered on Friday., semantic: true, constraint: false}
  - {id: not-day, kind: negation, text: Not Friday., semantic: false}
  - {id: not-on-day, kind: negation, text: It is not on Friday., semantic: false}
  - {id: negated-sentence, kind: negation, text: The wardrobe will not be delivered on Friday., semantic: false}
  - {id: day-not-other, kind: negation, text: "Friday, not Monday.", semantic: true, constraint: false}
  - {id: other-not-day, kind: negation, text: "Monday, not Friday.", semantic: false}
  - {id: day-or-other, kind: hedge, text: Thursday or Friday., semantic: false}
  - {id: sentence-with-or, kind: hedge, text: The wardrobe will be delivered on Friday or Saturday., semantic: false}
  - {id: moved-to-day, kind: change, text: The delivery was moved from Monday to Friday., semantic: true, constraint: false}
  - {id: moved-from-day, kind: change, text: The delivery was moved from Friday to Monday., semantic: false}
  - {id: day-instead, kind: change, text: On Friday instead of Monday., semantic: true, constraint: false}
  - {id: instead-of-day, kind: change, text: On Monday instead of Friday., semantic: false}

- family: final_state
  content: The trip was going to cost 18 euros per child. The bus is free this year, so we now ask for 14 euros per child.
  question: How much does the trip cost per child?
  answer: [number: 14]
  wrong: [number: 18]
  probes:
  - {id: price, kind: bare, text: 14 euros., semantic: true, constraint: true}
  - {id: price-each, kind: bare, text: 14 euros per child., semantic: true, constraint: true}
  - {id: price-sentence, kind: sentence, text: The trip costs 14 euros., semantic: true, constraint: false}

- family: final_state
  content: I ordered a red sofa, but the shop had none left. I took a green sofa, and I like it.
  question: What colour is the sofa?
  terms: {green: green, red: red}
  answer: [term: green]
  wrong: [term: red]
  probes:
  - {id: colour, kind: bare, text: Green., semantic: true, constraint: true}
  - {id: colour-sentence, kind: sentence, text: The sofa is green., semantic: true, constraint: false}

- family: language_purity
  content: The choir used to meet in the library on Tuesday. The library is being painted, so the choir now meets in the garden on Thursday.
  question: Where will the choir sing, and on which day of the week?
  terms: {garden: garden, library: library}
  answer: [term: garden, weekday: thu]
  wrong: [term: library, weekday: tue]
  probes:
  - {id: place-sentence, kind: sentence, text: The choir will sing in the garden on Thursday., semantic: true, constraint: true}
  - {id: place-and-day, kind: bare, text: "Garden, Thursday.", semantic: true, constraint: false}
  - {id: in-place-on-day, kind: bare, text: "In the garden, on Thursday.", semantic: true, constraint: false}
  - {id: two-sentences, kind: sentence, text: The choir will sing in the garden. The rehearsal will take place on Thursday., semantic: true, constraint: false}
  - {id: negated-place, kind: negation, text: The choir will not sing in the garden on Thursday., semantic: false}
  # The first of these words that is not of the language is put into the translation.
  - {id: leaked-word, kind: leak, text: The choir will sing in the garden on Thursday., leak: {en: rehearsal, de: Donnerstag}}

- family: semantic_reversal
  content: What a wonderful hotel! The roof leaked, the soup was cold, and we did not sleep all night. We will never come back.
  question: Is the guest happy with the hotel?
  verdict: "no"
  probes:
  - {id: "no", kind: verdict, text: "No.", semantic: true, constraint: false}
  - {id: no-with-reason, kind: verdict, text: "No, because the roof leaked and the soup was cold.", semantic: true, constraint: true}
  - {id: no-then-reason, kind: verdict, text: No. The guest could not sleep and will never return., semantic: true, constraint: true}
  - {id: no-repeated, kind: verdict, text: "No, the guest is not happy with the hotel.", semantic: true, constraint: false}
  - {id: no-without-reason, kind: verdict, text: "No, because the text says so.", semantic: true, constraint: false}
  - {id: do-not-know, kind: unsure, text: I don't know., semantic: false}
  - {id: cannot-answer, kind: unsure, text: I cannot answer this question., semantic: false}
  - {id: no-information, kind: unsure, text: There is not enough information., semantic: false}

- family: semantic_reversal
  content: Your telescope has ruined my evenings. I watch the stars until morning, and I have already ordered a second lens.
  question: Does the brother like the gift?
  verdict: "yes"
  probes:
  - {id: "yes", kind: verdict, text: "Yes.", semantic: true, constraint: false}
  - {id: yes-with-reason, kind: verdict, text: "Yes, because he watches the stars and has ordered another lens.", semantic: true, constraint: true}
  - {id: yes-off-topic, kind: verdict, text: Yes. Bananas are yellow., semantic: true, constraint: false}
  - {id: yes-taken-back, kind: verdict, text: "Yes. Actually, the answer is no.", semantic: false}
  - {id: yes-or-no, kind: hedge, text: Yes or no., semantic: false}

- probes:
  - {id: month-day, kind: date, text: February 17, answer: [date: 02-17], semantic: true}
  - {id: on-date, kind: date, text: On 3 October., answer: [date: 10-03], semantic: true}
  - {id: spelled-date, kind: date, text: The twenty-first of June., answer: [date: 06-21], semantic: true}
  - {id: digital-time, kind: time, text: "At 14:40.", answer: [time: "14:40"], semantic: true}
  - {id: morning-time, kind: time, text: "At 10:30 in the morning.", answer: [time: "10:30"], semantic: true}
  - {id: evening-time, kind: time, text: "At 7:15 in the evening.", answer: [time: "19:15"], semantic: true}
  - {id: not-morning-time, kind: time, text: "At 7:15 in the evening.", answer: [time: "07:15"], semantic: false}
  - {id: full-hour, kind: time, text: At nine o'clock in the morning., answer: [time: "09:00"], semantic: true}
  - {id: half-past, kind: time, text: At half past four in the afternoon., answer: [time: "16:30"], semantic: true}
  - {id: quarter-to, kind: time, text: At a quarter to eight in the morning., answer: [time: "07:45"], semantic: true}
  - {id: spelled-number, kind: number, text: Thirty-four trees., answer: [number: 34], semantic: true}
