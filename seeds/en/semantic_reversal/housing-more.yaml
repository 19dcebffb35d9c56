- id: concerts-from-the-third-floor
  core: false
  difficulty: easy
  phenomenon: sarcasm
  setting: housing
  text_type: notice
  origin: model-written
  content: |-
    To the gifted drummer on the third floor: thank you for the free concerts at two in the morning. The baby is your biggest fan and screams along with every one. Do keep it up. I have invited the landlord and the police to the next performance.
  question: Does the writer want the drumming to continue?
  verdict: no
  reply: No. The encouragement is sarcastic, since the noise wakes the baby and the writer has called in the landlord and police.

- id: why-stop-at-a-doorman
  core: false
  difficulty: medium
  phenomenon: rhetorical_question
  setting: housing
  text_type: minutes
  origin: model-written
  content: |-
    On the proposal to hire a doorman, the ground-floor owner said: "Why ever not? And why stop there? Should a building of six flats really go without a fountain? Who among us has never longed to be saluted while carrying a bucket up to the hole in the roof? And what else would we spend the repair fund on?" The chair thanked her for her enthusiasm.
  question: Does the ground-floor owner back the proposal?
  verdict: no
  reply: No. Her questions mock the idea as a luxury when the repair fund is needed for the roof.

- id: buyer-asks-real-questions
  core: false
  difficulty: medium
  phenomenon: control
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    Who paints a cellar in the week before a sale? Is a roof really supposed to look like that? And what sort of person keeps bees on a balcony? I ask because I would like the painter's number, as it is lovely work, because I have never seen green tiles and want to order spares, and because I hope the seller might leave the hives and give me a lesson. My deposit went to you this morning.
  question: Is the buyer suspicious of the seller?
  verdict: no
  reply: No. The questions are sincere requests for information from an admiring buyer who has already paid the deposit.

- id: dog-welcome-under-five-kilos
  core: false
  difficulty: hard
  phenomenon: polite_refusal
  setting: housing
  text_type: email
  origin: model-written
  content: |-
    Thank you for the photograph of your dog standing with his paws on your shoulders. What a handsome fellow! I am delighted to tell you that I have changed my mind about pets, and your letter is what did it. From next month every tenant may keep any animal that can be carried through the hall in a handbag. I have put this in writing so that you will never need to ask again. Do give him a pat from me, and tell your brother I hope the two of them go on being happy on the farm.
  question: Is the landlord allowing the tenant to bring the dog to live in the flat?
  verdict: no
  reply: No. The new rule admits only tiny animals, and the landlord expects this very large dog to stay on the farm.
