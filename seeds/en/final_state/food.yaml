- id: olive-press-sorts-by-weight
  origin: model-translated
  content: |-
    Olive press: Sir, we've put you down for Sunday on the basis of 600 kilos of olives. Just so you know, anyone whose crop is under 500 kilos is moved automatically to Wednesday with the small lots
    Farmer: We've finished picking, and it's a poor year, only 430. My brother has 150, can I add them to mine? He's booked with you for Saturday
    Olive press: If he agrees, you're most welcome
    Farmer: I asked him, he won't mix his oil with anybody's 😅
    Olive press: Then we'll go by your weight alone
  question: On which day will the farmer's olives be pressed?
  source_hash: d004d224e158
  text_hash: d48f05e867a9

- id: intern-copies-a-fruit-tea
  origin: model-translated
  content: |-
    Receptionist: Group order for fruit tea, speak up if you want some 🧋
    Designer: Strawberry for me
    Accountant: Peach, easy on the ice
    Intern: Same as the accountant!
    Receptionist: The shop says there's only enough peach for one cup, so it goes to the accountant
    Intern: Then same as the designer, and if the designer switches, I switch too
    Designer: Sorry, I'm switching to grape
    Accountant: I'm changing as well, to lemon. Whoever wants my old cup can have it
    Intern: No more fuss from me, I'll stick with what I said in my last message
    Receptionist: Right, order placed
  question: Which fruit flavour was ordered for the intern?
  terms:
    grape: [grape]
    strawberry: [strawberry]
    peach: [peach]
    lemon: [lemon]
  source_hash: 5e2ed998acac
  text_hash: 0abafc52fa6e
