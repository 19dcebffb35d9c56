- id: generator-brings-the-family-together
  origin: model-translated
  content: |-
    To the management of the neighbourhood generator, with greetings:
    Bless you for this month. Thanks to you we now dine by candlelight every night like newlyweds, the children have learned the positions of the stars, and the fridge has become an excellent shoe cupboard. Best of all, the bill collector, bless him, never cuts out. Please don't tire the generator, let it rest, its health matters more than we do.
  question: Is the subscriber satisfied with the generator service?
  reply: No. The thanks are sarcastic, as the power is off every night and only the bill collector is reliable.
  source_hash: f1f7ca6a6574
  text_hash: 7b24ff008d4a
- id: suitor-deserves-the-very-best
  origin: model-translated
  content: |-
    Good evening, my dear. You truly lit up our home when you came to ask for our daughter's hand, and your son is all manners and good character, a thousand families would wish for him. We have talked it over with her father and with her, and you know marriage is a matter of fate. May God send him a good girl who makes him happy, and don't forget to invite us to his wedding. The driver will bring the box you left back to you tomorrow just as it was, and we remain the dearest of friends 🌹
  question: Did the girl's family accept the marriage proposal?
  reply: No. The mother praises the young man, but wishes him another bride and returns the gift.
  source_hash: fcfa016a0ca9
  text_hash: '56871298e088'
- id: video-editor-is-cursed-for-the-tears
  origin: model-translated
  content: |-
    Videographer: I've sent you the edited graduation video, tell me what you think
    Client: Damn you, man, what have you done to us?? 😭
    Client: My father, who has never shed a tear in his life, went out on the balcony blaming the dust, and my mother replayed it seven times until lunch burned. May you never be forgiven
    Videographer: Shall I change anything?
    Client: Don't you dare touch a second of it, you criminal. And book us in for my sister's wedding right now
  question: Did the client like the video?
  reply: Yes. The curses are a joke, as the video moved his family and he wants the videographer for his sister's wedding.
  source_hash: 768054c2cf1c
  text_hash: 31e0fdda174c
- id: pickle-shop-is-just-getting-by
  origin: model-translated
  content: |-
    Cousin: So, how's the pickle shop? Making money?
    Shop owner: We scrape by, thank God. You know... muddling along, one day at a time
    Cousin: Now I'm worried! Shall I send you something to tide you over?
    Shop owner: Keep your money. I paid off the whole loan from the takings a year early, and with the surplus I bought the unit next door because the queue was blocking the pavement. Just don't mention it in the family group, the evil eye is real 🧿
  question: Is the shop making good profits?
  reply: Yes. The owner plays it down for fear of envy, but he repaid the loan early and bought the unit next door.
  source_hash: fa7d9b2879f9
  text_hash: 38b56addf072
- id: driving-instructor-earns-her-praise
  origin: model-translated
  content: |-
    Such patience, bless her! I drove up onto the pavement, I mixed up the brake and the accelerator, and the instructor says ever so calmly: "Never mind, let's go again." I know this sounds like mockery, but I mean it literally. She never raised her voice or came late to a lesson, and I passed the test at the first attempt after years of fear. I've signed my sister up with her, God give her strength 🚗
  question: Does the writer recommend this instructor?
  reply: Yes. The praise is sincere, as the instructor was patient and the writer passed the test and signed up her sister.
  source_hash: 8ccd7f86d102
  text_hash: c68df6a738f8
- id: guest-really-has-a-hotel
  origin: model-translated
  content: |-
    Uncle: I hear you're coming for the conference. You're staying with us, the bed is made
    Nephew: Thank you, Uncle, I don't want to be a burden
    Uncle: Shame on you! I swear you won't sleep in a hotel while your uncle's door is open
    Nephew: I'm honoured, and this isn't politeness while I wait for you to insist. The company has paid for the hotel and requires us to stay there with the delegation, so I won't sleep at yours this time. I'll drop by for coffee and head back
    Uncle: So be it, coffee then ☕
  question: Will the nephew stay the night at his uncle's house?
  reply: No. He means his refusal, as the company requires him to stay at the hotel and he will only come for coffee.
  source_hash: fe714e215784
  text_hash: 0df5c6be58d1
