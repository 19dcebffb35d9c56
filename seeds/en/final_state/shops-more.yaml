- id: bookshop-reopens-ahead-of-plan
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: shops
  text_type: notice
  origin: model-written
  content: |-
    We will be opening our doors again on 8 September! The painters have finished early, so pay no attention to the banner above the door, which still says 18 September. Books ordered before we closed on 24 August are waiting behind the till, and we will hold them for you until 30 September.
  question: On what date does the shop reopen?
  answer: [date: 09-08]
  wrong: [date: 09-18, date: 08-24, date: 09-30]

- id: coffee-grinder-from-the-maker
  core: false
  difficulty: medium
  phenomenon: quoted_request
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    Your coffee grinder was due to reach you on 6 November. We chased the maker, whose export desk sent this: "The batch failed inspection, and a new one leaves our factory on 10 November. Your customer will have it on 14 November. Kindly reply in Italian, as our translator is on leave." We asked whether express freight could make it 12 November, but they do not offer it. You may cancel free of charge until 9 November.
  question: On what date will the customer receive the coffee grinder?
  answer: [date: 11-14]
  wrong: [date: 11-06, date: 11-10, date: 11-12, date: 11-09]

- id: loyalty-gift-after-a-refund
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: shops
  text_type: email
  origin: model-written
  content: |-
    Our anniversary gift depends on what you spend, after refunds: a lamp from 300 euros, a blanket from 200, a kettle from 100, and an umbrella below that. Your order came to 320 euros, so we promised you the top gift. You then returned the coat, at 150 euros, and we wrote that you would drop one level, which was careless arithmetic. You have also exchanged the boots for a pair costing 40 euros less and had the difference back. Finally, the total we first quoted included a gift voucher of 50 euros, and vouchers do not count as spending. Your parcel leaves today.
  question: Which gift will the customer receive?
  answer: [term: umbrella]
  wrong: [term: lamp, term: blanket, term: kettle]
  terms:
    lamp: [lamp]
    blanket: [blanket, throw, plaid]
    kettle: [kettle]
    umbrella: [umbrella]

- id: dress-fitting-stale-reminder
  core: false
  difficulty: hard
  phenomenon: corrected_correction
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Bridal shop: Your last fitting has moved from 5 August to 12 August.
    Bride: I'm away then. Could I have my bridesmaid's appointment, and she mine?
    Bridal shop: She agrees, so that's done.
    Bridal shop: Reminder: your fitting is on 12 August.
    Bridal shop: Please ignore that automatic reminder. You are booked for 16 August.
    Bride: Wasn't hers later than that?
    Bridal shop: You're right, I read out your mother's. Your bridesmaid's had been 9 August, until we moved it, well before your swap, to 19 August.
  question: On what date is the bride's last fitting?
  answer: [date: 08-19]
  wrong: [date: 08-05, date: 08-12, date: 08-16, date: 08-09]
