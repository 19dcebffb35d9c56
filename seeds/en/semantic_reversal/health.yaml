- id: physio-steals-the-excuse
  core: true
  difficulty: easy
  phenomenon: mock_complaint
  setting: health
  text_type: letter
  origin: model-written
  content: |-
    To my physiotherapist:
    I wish to lodge a complaint. For years my bad back excused me from carrying the shopping and dancing at weddings. After eight sessions with you the pain is gone, and so is my excuse. On Saturday I was made to dance until midnight. Please accept the enclosed chocolates as your punishment.
  question: Is the patient dissatisfied with the treatment?
  verdict: no
  reply: No. The complaint is a joke, as the pain has gone and the patient sends chocolates in thanks.

- id: pharmacist-and-the-decimal
  core: true
  difficulty: medium
  phenomenon: understatement
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    Good afternoon, doctor, it's the pharmacy. Lovely to see such clear handwriting for once. Just a tiny thing about the prescription for the baby: the decimal point seems to have wandered one place to the right, which is perhaps less than ideal. I've locked the bottle away and sent my assistant running after the parents in case they have any at home. Do ring when you have a moment. I'll stay by the phone, all night if need be.
  question: Does the pharmacist consider the mistake serious?
  verdict: yes
  reply: Yes. The mild wording is understatement, since the pharmacist locked the bottle away, sent someone after the parents and will wait all night.

- id: surgeon-who-did-nothing
  core: true
  difficulty: hard
  phenomenon: control
  setting: health
  text_type: review
  origin: model-written
  content: |-
    I travelled five hours to see this famous surgeon, and what did I get? Ten minutes, a glance at my shoes and the advice to buy wider ones. Genius. Two other clinics had already offered me an operation and three months on crutches, but why would I want all that attention? My sister, who drove me, still says we were robbed, and she will tell you so. She had time to say it often on last week's mountain walk, whenever I stopped to let her catch up.
  question: Does the reviewer think the surgeon's advice was good?
  verdict: yes
  reply: Yes. The praise is meant, since the reviewer avoided an operation and now outwalks the sister in the mountains.
