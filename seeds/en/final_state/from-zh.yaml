- id: make-up-day-borrows-a-timetable
  origin: model-translated
  content: |-
    Class teacher: Parents, to make up for the holiday there will be a day of lessons this weekend. Pack books for the Monday timetable, and please reply when you've seen this
    Class teacher: Correction! The school office has just told us it will be the Thursday timetable
    Parent rep: Another correction, it's the Tuesday timetable, I saw it posted at the school gate
    Class teacher: The sheet at the gate is from last term, we haven't got round to taking it down 😓 Go by the school office's notice
    Parent rep: OK OK, I can't unsend it now, everyone pretend I said nothing 🙏
  question: For lessons, which day of the week will the make-up day count as?
  accepted: [sentence-added]
  source_hash: b5076a3c1757
  text_hash: dffe0bc0ba75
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
    Intern: No more fuss from me, I'll stick with what I just said
    Receptionist: Right, order placed
  question: Which fruit flavour was ordered for the intern?
  terms:
    grape: [grape]
    strawberry: [strawberry]
    peach: [peach]
    lemon: [lemon]
  source_hash: 657ec1acef1d
  text_hash: 9896dbb5a613
- id: waiting-list-finds-a-berth
  origin: model-translated
  content: |-
    [Waiting list result]
    Travel date | Class | Status
    27 January | Seat | Original ticket
    22 January | Standing | Available
    24 January | Sleeper | Available
    25 January | Seat | Available
    Your settings: rebook automatically whenever there is an earlier ticket, taking the train with the earliest date, but do not accept standing. The system has issued a ticket under these settings, and the difference has been charged to your original payment account.
  question: On which date will the passenger finally travel?
  source_hash: 82a9ce8fdf38
  text_hash: fa9eaa59b8f0
- id: presale-deposit-counts-for-more
  origin: model-translated
  content: |-
    Customer: The pre-order rice cooker is 459 yuan in total and I've paid a deposit of 50 yuan. So what exactly is the balance?
    Agent: The balance is 409 yuan, dear
    Agent: Sorry, I left out the promotion just now. Your deposit counts as 80 yuan when you pay the balance. That includes the deposit itself, which is not taken off again
    Customer: I've also got a voucher for 30 yuan, that comes off too, right?
    Agent: That voucher is for goods in stock only, it can't be used on pre-orders
  question: How many yuan does the customer still have to pay?
  accepted: [sentence-added]
  source_hash: 97ab565c3027
  text_hash: 6ecc15c74dc1
- id: weekly-report-reminder-comes-sooner
  origin: model-translated
  content: |-
    In this update
    - The weekly report reminder now goes out on Friday. It used to be Sunday, but many users grumbled about being chased on their day off, and we listened.
    - The attendance summary is still generated on Wednesday and is not affected.
    - Fixed "Not within clock-in range" showing while you are at your desk.
    - Various improvements, at the cost of a few more of our programmers' hairs.
  question: After the update, on which day does the weekly report reminder go out?
  source_hash: ad39f0e69d47
  text_hash: cd260abac72b
- id: driving-ban-rotates-by-a-day
  origin: model-translated
  content: |-
    [Traffic authority reminder] Dear owner: based on the last digit of its plate, your car is currently barred from the roads every Tuesday. From next month the digits rotate and each group's restricted day falls one day later, with those now barred on Friday moving to Monday. An earlier text wrongly said "one day earlier", so please go by this one. Electric cars are not restricted, but yours is registered as a petrol car, so please plan your journeys accordingly.
  question: From next month, on which day of the week is this owner's car barred from the roads?
  source_hash: f8c443a1df62
  text_hash: a8bd6f850df9
