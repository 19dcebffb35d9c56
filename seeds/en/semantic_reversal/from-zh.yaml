- id: beef-noodles-spare-the-cow
  origin: model-translated
  content: |-
    The owner deserves a thumbs up 👍 I got the signature beef noodles with extra meat, opened the box, and the slices were so thin the light came through. What knife skills. At this rate one cow could last to the end of the year and get away with a graze. A true saint. Very considerate of my figure too: I finished and it was as if I hadn't eaten, so I made instant noodles afterwards. May business boom.
  question: Is the customer satisfied with the size of the portion?
  reply: No. The praise is sarcastic, since there was hardly any meat and the customer was still hungry.
  source_hash: 41b1d072064b
  text_hash: 8c835bda3249
- id: home-working-backed-in-principle
  origin: model-translated
  content: |-
    Employee: About my request to work from home next month, do you think you can approve it?
    Manager: I've read it, very carefully put together. In principle I'm all for the idea 👍
    Employee: So shall I go and tell HR?
    Manager: No rush. These things need looking at in the round, and we'll study it again when the time is ripe. Withdraw the entry in the system yourself for now, it doesn't look good sitting there. By the way, you're running the morning meetings in the conference room next month, so come in a bit early every day.
  question: Does the manager agree to the employee working from home next month?
  reply: No. The manager voices support but wants the request withdrawn and the employee in the office every day.
  source_hash: ad5c655edc1f
  text_hash: 934cb098f9f6
- id: bridesmaid-resents-being-asked
  origin: model-translated
  content: |-
    Bride: Babe, we've set the date! I'd love you to be my bridesmaid, only it's a bit far, so if you're busy, forget it 🥺
    Roommate: ??? You have the nerve to ask
    Roommate: Who brought you lunch every day for four years of college? Who stayed up cursing him with you whenever you two fought? And now I get "forget it"?
    Bride: I was just afraid you couldn't get time off
    Roommate: Am I saving my leave so it can earn interest? Who else were you going to give that spot to? Do I have to tell you my size again? 😤
  question: Is the roommate willing to be the bridesmaid?
  reply: Yes. Her string of rhetorical questions means that the role is obviously hers.
  source_hash: f6a27b6547f4
  text_hash: 24c760dfebfd
- id: neighbour-hates-to-talk-money
  origin: model-translated
  content: |-
    Resident: You spent all yesterday afternoon fixing my pipe, so I've sent you a little something for your trouble. Just tap to accept 🙏
    Neighbour: Oh no, I couldn't possibly! We're neighbours, money is for strangers. Take it back
    Resident: It's only right, please don't be polite
    Neighbour: This is a slap in the face. What would people think of me if it got out
    Neighbour: Besides, I don't use the account you sent it to any more, I can't open it. It's the one with a fish in the picture, I've just shared it with you. Never again, mind!
  question: Does the neighbour intend to accept the money?
  reply: Yes. He protests, but he sends the account that can receive it so he is only being polite.
  source_hash: e526eda58185
  text_hash: 4d01ea33bbfe
- id: dinner-some-day-is-booked
  origin: model-translated
  content: |-
    Former colleague: I've started the new job! All thanks to you fixing my résumé. I must buy you dinner some day 🍲
    Accountant: Hahaha, some day again. I've heard that eight hundred times this year
    Former colleague: I can't speak for other people's some day, but mine is real. That hotpot place you said you wanted to try, I've booked a table for tomorrow night and paid for the set menu. I'll pick you up outside your office after work. Just bring your appetite.
  question: Does the former colleague really intend to buy the accountant dinner?
  reply: Yes. The former colleague has booked a table, paid and offered to drive.
  source_hash: b0be266e2bd0
  text_hash: 65eaa5c88618
- id: price-promise-has-run-out
  origin: model-translated
  content: |-
    [After-sales ticket] Request: down jacket dropped in price just after purchase, refund of the difference wanted
    Agent's reply: Dear, I completely understand how you feel, it would hurt me too 😭 I went straight to my supervisor to plead your case. But your order is past the price guarantee period, so we really can't refund the difference, and there is no voucher to make up for it either. This is the final outcome, so I'm closing the ticket. Thank you for your support, dear, and have a lovely day 🌹
  question: Will the shop refund the price difference to the customer?
  reply: No. The agent is friendly but says plainly that the price guarantee has expired.
  source_hash: 4628c32311a7
  text_hash: cf8e2fa4c9a9
- id: trim-ends-above-the-ears
  origin: model-translated
  content: |-
    You guys, I can't even. Since this haircut I don't dare leave the house 😭 Don't think my next line is "because I turn too many heads", there is no twist. We agreed on just trimming the ends, and the head stylist went right up to my ears with a single snip. The sides aren't even the same length, and he spent the whole time pushing a membership card. The guy who washed my hair was good, I'll say that. Now I wear a hat to work every day and I've filed a complaint. Steer clear, girls.
  question: Does the customer like the haircut?
  reply: No. The complaint is real, as her hair was cut too short and unevenly.
  accepted: [sentence-added]
  source_hash: 4de9e75cf1f1
  text_hash: 80d0fd3c18f2
