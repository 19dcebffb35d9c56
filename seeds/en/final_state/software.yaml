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

- id: weekly-report-reminder-comes-sooner
  origin: model-translated
  content: |-
    In this update
    - The weekly report reminder now goes out on Friday. It used to be Sunday, but many users grumbled about being chased on their day off, and we listened.
    - The attendance summary is still generated on Wednesday and is not affected.
    - Fixed "Not within clock-in range" showing while you are at your desk.
    - Various improvements, which gave our programmers a few more grey hairs.
  question: After the update, on which day does the weekly report reminder go out?
  source_hash: ad39f0e69d47
  text_hash: af272f34f288
