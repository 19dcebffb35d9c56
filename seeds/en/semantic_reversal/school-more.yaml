- id: volcano-costume-by-morning
  core: false
  difficulty: easy
  phenomenon: sarcasm
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Dear class teacher,
    How thoughtful of you to tell us at nine in the evening that every child needs a volcano costume by morning. Like all parents, I keep a spare one in the hall. And I was wondering what to do with the hours I usually waste on sleep.
  question: Is the parent criticising the teacher?
  verdict: yes
  reply: Yes. The thanks are sarcastic and complain that the costume was asked for far too late.

- id: deadline-is-sacred-on-monday
  core: false
  difficulty: medium
  phenomenon: grudging_yes
  setting: school
  text_type: email
  origin: model-written
  content: |-
    I do not give extensions. I have said so in every lecture for twenty years, and a flooded flat is not even the best excuse I have heard this week. The deadline is Friday at noon, and it is sacred. As it happens, I shall not empty my tray until Wednesday morning, and I have never been able to tell how long a paper has been lying in it. Dry your books.
  question: Is the lecturer giving the student extra time?
  verdict: yes
  reply: Yes. While denying it officially, the lecturer signals that a paper handed in before Wednesday morning will count as on time.

- id: bus-driver-is-punctual
  core: false
  difficulty: medium
  phenomenon: control
  setting: school
  text_type: minutes
  origin: model-written
  content: |-
    The committee considered renewing the school bus driver's contract. The head teacher said: "What can I say about him? He is punctual. He is sober. The bus is clean, and he has never hit anything." Asked whether that was really the best she could find to say, she replied that she had been through four drivers who managed none of it, that nothing else was wanted of the job, and that she would pay him more rather than lose him.
  question: Does the head teacher rate the driver highly?
  verdict: yes
  reply: Yes. Her plain praise covers all she wants from a driver, and she would pay more to keep him.

- id: whose-answers-were-copied
  core: false
  difficulty: hard
  phenomenon: rhetorical_question
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Colleagues, far be it from me to defend a boy who has failed every test I ever set, or to doubt our prize pupil, whose paper matches his line for line. Of course the weak copy from the strong. I merely wonder: why is his page full of crossings-out that lead to each answer, and hers so beautifully clean? How did he see her desk from the row in front? And where his badly written 7 looks like a 1, why has she written 1, and still reached his total?
  question: Does the teacher believe the prize pupil did the copying?
  verdict: yes
  reply: Yes. The questions point to her, since he shows the working, sat in front, and she reproduced a misreading of his handwriting.

- id: piano-teacher-lets-go
  core: false
  difficulty: hard
  phenomenon: control
  setting: school
  text_type: letter
  origin: model-written
  content: |-
    Your daughter is simply too gifted for me, and I feel she would flourish with another teacher. I know how that sounds; I have written the same words to get rid of children who bit me. I shall have her Thursday hour free from next month, and I do not know what I shall do with it. My own old professor takes one pupil a year and has agreed to hear her, after my fourth letter. If his fees are a difficulty, send the bills to me and do not tell her.
  question: Is the teacher using flattery to get rid of an unwanted pupil?
  verdict: no
  reply: No. The praise is sincere, as the teacher fought to get her an audition and offers to pay the fees.
