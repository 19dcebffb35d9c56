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
- id: salaries-land-before-the-feast
  origin: model-translated
  content: |-
    Circular from Human Resources
    With the feast approaching, this month's salaries will be paid on 12 June instead of the usual date of 27 June. Heads of department must submit overtime sheets before 8 June, and any that are late will be carried over to the following month. We remind you that it is a long road to the next payday, so go easy on your pockets. Happy holidays to you all.
  question: On which date will this month's salaries be paid?
  source_hash: 3185d24fed03
  text_hash: 83199fa40298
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
- id: youngest-daughter-cooks-what-she-promised
  origin: model-translated
  content: |-
    Mother: We're breaking the fast at mine, everyone write down your dish
    Youngest daughter: I'll do the fish, I've got a new recipe you'll love 🙋‍♀️
    Daughter-in-law: And I'll do the rice
    Youngest daughter: My oven's broken, everyone, I'll make soup instead
    Mother: Better make it chicken on the hob, people need something filling after fasting
    Youngest daughter: Will do
    Youngest daughter: The repairman came and fixed the oven 🎉 I'm going back to the first thing I wrote
    Mother: With God's blessing
  question: Which dish will the youngest daughter bring?
  terms:
    fish: [fish]
    chicken: [chicken]
    rice: [rice]
    soup: [soup]
  source_hash: 3271d9f2324c
  text_hash: f905ea001b5d
- id: dawn-alarm-needs-a-louder-sound
  origin: model-translated
  content: |-
    What's new in the pre-dawn meal alarm
    - The default tone was the sound of birds, then we made it the sound of rain, and you wrote to say you slept even more deeply to it 😴
    - We tried a bell in the beta, but it frightened the children and we withdrew it.
    - From this version you wake to the sound of a drum, as in the old neighbourhoods.
    - The earlier tones are available in "Settings" for anyone who wants them.
  question: What is the alarm's default sound now?
  terms:
    drum: [drum, drumbeat, drumming, sound of a drum]
    birds: [birds, bird, birdsong]
    rain: [rain, rainfall]
    bell: [bell]
  source_hash: 2438fe37af0b
  text_hash: 3e57f420903e
- id: warranty-date-read-backwards
  origin: model-translated
  content: |-
    Ticket: When does the air conditioner's warranty end?
    Agent: Welcome, it ends on 4 July, a year after purchase.
    Duty agent: Correction, my screen shows 7 April.
    Supervisor: Sorry for the muddle. One colleague read the day as the month, and the other counted from the invoice date, when in fact the year starts at installation. Your unit was installed on 19 July last, and the technician's visit on 2 August was only for cleaning and changes nothing.
  question: On which date does the air conditioner's warranty end?
  source_hash: 06b11f97ec48
  text_hash: b44a8758d045
