- id: essay-is-well-stapled
  core: true
  difficulty: easy
  phenomenon: faint_praise
  setting: school
  text_type: message
  origin: model-written
  content: |-
    You asked for my overall view of your history essay. The margins are very even, the title is spelled correctly, and the pages are securely stapled. It is also, without doubt, the required length. I have searched hard for further strengths, and I can add that it arrived on time.
  question: Does the teacher think the essay is good?
  verdict: no
  reply: No. The teacher praises only trivial things such as margins and stapling, and finds nothing good in the content.

- id: professor-clears-a-desk
  core: true
  difficulty: medium
  phenomenon: control
  setting: school
  text_type: email
  origin: model-written
  content: |-
    Thank you for asking me to supervise your thesis. It is a fascinating proposal, and any of my colleagues would be lucky to have you. As you know, I receive far more requests than I can accept, and this year I had room for just one student. The choice was painful, and I have spent the morning writing to those I must disappoint. I left the pleasant letter until last. Bring your reading list on Monday; the desk by the window is free.
  question: Is the professor turning the student down?
  verdict: no
  reply: No. The praise is meant, and the professor has chosen this student, offering a desk and a meeting on Monday.
