- id: poems-deserve-another-home
  core: true
  difficulty: easy
  phenomenon: polite_refusal
  setting: leisure
  text_type: email
  origin: model-written
  content: |-
    Thank you for letting our magazine read your poems. They were passed around the whole office, and the one about the ferry moved us all. Work of this quality deserves a publisher with more room than we have, and we are sure you will find one soon. We are returning the manuscript with our admiration.
  question: Is the magazine going to publish the poems?
  verdict: no
  reply: No. Despite the compliments, it returns the manuscript and suggests finding another publisher.

- id: barn-for-the-brass-band
  core: true
  difficulty: medium
  phenomenon: grudging_yes
  setting: leisure
  text_type: message
  origin: model-written
  content: |-
    A brass band, rehearsing in my barn? It is the worst idea I have heard all year. The hens will stop laying, and I came to the country for peace. I told your conductor as much, and my wife agrees with me. The light switch is behind the hay, the key is under the blue bucket, and anyone still blowing after ten will answer to me.
  question: Is the farmer refusing to let the band use the barn?
  verdict: no
  reply: No. The farmer complains but tells the band where the key is and when to stop playing.

- id: chess-rival-asks-for-mercy
  core: true
  difficulty: hard
  phenomenon: mock_complaint
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Club secretary: We have had a complaint that the new girl is too strong for the evening group. Should I move her to the weekend?
    Oldest member: Too strong? She is a menace. Twenty years unbeaten, and now I lose every week to a child with a lollipop. I lie awake over it. I have had to open books I had not touched since my youth, and my wife says I have started whistling again. Move the little monster by all means, and let me know what time the weekend group starts, so I can change my shifts.
  question: Does the oldest member want to stop playing against the girl?
  verdict: no
  reply: No. The complaints are affectionate, and he would change his shifts to follow her to the weekend group.
