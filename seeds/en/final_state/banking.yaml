- id: savings-circle-closes-a-gap
  origin: model-translated
  content: |-
    Savings circle payout turns 💰
    Member | Payout date
    Teacher | 5 February
    School bus driver (our new neighbour) | 5 March
    Nurse | 5 April
    Pharmacist | 5 May
    Folks, the driver pulled out before we started, so everyone after him takes the date of the person above them in the table. The pharmacist asked to go ahead of the nurse because he has an instalment due, but she declined, and turns are not swapped unless both agree.
  question: On which date will the nurse receive the money?
  source_hash: c434a22e5b37
  text_hash: 9d59e52be675

- id: mall-branch-keeps-ramadan-evenings
  origin: model-translated
  content: |-
    Dear customers, a blessed month to you 🌙 We announced that the shopping centre branch would open on Ramadan evenings at 20:45, and at the request of worshippers we have delayed its opening to 21:30. The other branches work in the daytime only and close at 14:15. The message you received today about opening at 22:00 concerns the remittance office beside the branch, not the branch itself.
  question: At what time does the shopping centre branch open in the evening during Ramadan?
  source_hash: ccc1aab6dfd2
  text_hash: fe2d62477605

- id: card-bill-notice-sent-in-error
  origin: model-translated
  content: |-
    Dear customer: your card bill, due on March 5, will be debited on March 12 because of a technical issue. Yesterday we sent you a notice that corrected that date and set it at March 19. Please ignore it, as it was meant for loan holders and reached you by mistake. We apologize for the inconvenience.
  question: On what date will the card bill be debited?
  source_hash: e46bb6d13dda
  text_hash: b58a24cb2446
