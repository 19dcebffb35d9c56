- id: wallet-cashback-moves-to-fuel
  origin: model-translated
  content: |-
    New in this version of the wallet: we had announced that double "Cashback" would apply to clothes, but the deal with the merchants fell through. It will apply to fuel, when you pay with the "Scan and Pay" button. Points for "Top Up" and "Pay Bills" are a separate scheme that stays as it is. The offer was due to launch on 8 February. We have postponed it to 15 February while the link to the payment terminals is completed.
  question: On what kind of purchase will cashback be doubled, and from which date?
  terms:
    fuel: [fuel, petrol, gasoline, gas]
    clothes: [clothes, clothing, apparel]
  reply: Cashback will be doubled on fuel from 15 February.

  source_hash: faed9924c4e6
  text_hash: 56af5c557833
- id: large-transfers-drop-the-face-scan
  origin: model-translated
  content: |-
    [Mobile banking notice] Large transfers were going to use "Smile to Pay" verification, but face matching kept tripping our risk controls during the pilot, so that plan is cancelled. Instead, after you tap "Confirm Transfer", we will check your fingerprint, so please turn on "Press and Pay" in the "Security Centre" beforehand. The go-live was set for 9 September. Because of a system cutover, it is now postponed to 23 September.
  question: What will be used to verify identity for large transfers, and from which date?
  terms:
    fingerprint: [fingerprint, finger, thumbprint]
    face: [face, facial]
  reply: Large transfers will be verified by fingerprint from 23 September.
  source_hash: 6dadaab4f380
  text_hash: 511148c12dcf
