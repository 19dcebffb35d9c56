- id: parcel-gets-a-second-attempt
  origin: model-translated
  content: |-
    📦 Update on your order
    On Monday we could not deliver it because the home was empty. We have scheduled a new attempt for Thursday on the same route. On the website you asked to change it to Saturday, but your rate only covers working days, so the request has been canceled. This is an automated message.
  question: On which day will the new delivery attempt be?
  source_hash: 311306be066d
  text_hash: 8a14b950a938
- id: card-bill-notice-sent-in-error
  origin: model-translated
  content: |-
    Dear customer: your card bill, due on March 5, will be debited on March 12 because of a technical issue. Yesterday we sent you a notice that corrected that date and set it at March 19. Please ignore it, as it was meant for loan holders and reached you by mistake. We apologize for the inconvenience.
  question: On what date will the card bill be debited?
  source_hash: e46bb6d13dda
  text_hash: b58a24cb2446
- id: unread-icon-changes-back
  origin: model-translated
  content: |-
    What's new in this version
    - The unread messages icon had been green since launch, and in the previous version we switched it to purple.
    - Many of you told us it was hard to see that way, so we are undoing that change.
    - The gray in the leaked screenshots was just an internal test.
    - Fixed a crash when attaching photos.
  question: What color is the unread messages icon now?
  terms:
    green: [green]
    purple: [purple, violet, lilac]
    grey: [gray, grey]
  source_hash: acbc7a8af684
  text_hash: 6fc448621bc8
- id: duty-table-is-out-of-date
  origin: model-translated
  content: |-
    This week's closing shifts
    Role | Day they close the store
    Cashier | Tuesday
    Butcher | Wednesday
    Baker from the oven section | Friday, after the stock count
    Manager's note: the cashier and the baker have swapped days. The butcher also asked to swap with the cashier, but I turned that down. Careful, the table is the old one.
  question: On which day is it the cashier's turn to close?
  source_hash: 2b6a6428a539
  text_hash: 8fc8875685b9
- id: pitch-depends-on-the-striker
  origin: model-translated
  content: |-
    Captain: Guys, the game was on Tuesday at 19:00 but they took our pitch 😩
    Goalkeeper: There's a slot on Thursday at 20:30 or on Friday at 21:15
    Captain: If the striker can make it, we grab whichever comes earlier in the week. Otherwise, the other
    Striker: i can do either, fine by me 👍
    Captain: Done, booked
  question: On which day and at what time will the game be?
  source_hash: 0a80a968e473
  text_hash: 53577249242e
- id: boots-come-back-without-the-box
  origin: model-translated
  content: |-
    Return request: agent's reply
    Hello. You paid 85 euros for the boots and we told you we would refund it all. When we checked the package we saw that the original box was missing, so we are deducting 12 euros. We had also warned you of a charge of 7 euros for the pickup, but as you are a regular customer we are waiving it. The refund is on its way.
  question: How many euros will the customer get back?
  source_hash: 004cdeaaa63d
  text_hash: b17ac4dbb0e1
- id: blood-test-after-the-strike
  origin: model-translated
  content: |-
    HEALTH CENTER NOTICE: your blood test appointment on October 8 has been canceled due to the laboratory strike. We have given you a new appointment on October 22 at the same center. Come on an empty stomach and bring your health card. If you are unable to attend, let us know before October 15 so we can offer the slot to another patient.
  question: On what date will the blood test be?
  source_hash: '74909e334920'
  text_hash: 89c8125d77f2
