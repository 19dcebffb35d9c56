- id: dentist-would-love-to
  core: false
  difficulty: easy
  phenomenon: polite_refusal
  setting: health
  text_type: voicemail
  origin: model-written
  content: |-
    Hello, this is the dental practice, about your request to register. We would love nothing more than to have you, and we are touched that your neighbour spoke so well of us. Our list has been full since the spring, and looks like staying so for years. The practice by the station is said to be very good. We wish you and your teeth all the best.
  question: Is the practice accepting the new patient?
  verdict: no
  reply: No. Behind the warm words, its list is full and it points to another practice.

- id: bracelet-gets-the-credit
  core: false
  difficulty: medium
  phenomenon: sarcasm
  setting: health
  text_type: message
  origin: model-written
  content: |-
    Wonderful news about your infection, and all thanks to the copper bracelet! Six weeks you wore it with no change at all, while it quietly gathered its strength. Then it struck, on the very day after you started the antibiotics I prescribed. I shall write to the medical journals at once. In the meantime, do humour me and finish the tablets.
  question: Does the doctor believe the bracelet cured the infection?
  verdict: no
  reply: No. The doctor is being sarcastic, pointing out that recovery began only after the antibiotics were started.

- id: night-nurse-says-the-word
  core: false
  difficulty: hard
  phenomenon: cross_message
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Night nurse: Quickly, while he is asleep. The man in the end bed reads my messages over my shoulder and frightens easily. So if I ever write that he is doing splendidly, come at once. If I grumble about him, all is well.
    Doctor: Understood. How is the ward?
    Night nurse: The end bed is impossible, he wants more pillows.
    Doctor: And now, an hour on? I was about to lie down.
    Night nurse: The woman by the door is doing badly at her crossword. Our friend with the pillows has stopped asking for things, and I am happy to say he is doing splendidly. Sleep well!
  question: Does the nurse want the doctor to come now?
  verdict: yes
  reply: Yes. The cheerful report on the man in the end bed is their agreed signal to come at once.

- id: radiologist-calls-it-nothing
  core: false
  difficulty: hard
  phenomenon: control
  setting: health
  text_type: thread
  origin: model-written
  content: |-
    Patient's wife: You said the shadow on his scan was "probably nothing", and then you showed it to three colleagues and asked to keep a copy. I know how doctors talk.
    Radiologist: It is a little unusual, and I would not lose sleep over it. I do want him back this week, and I have asked the professor to be there. He should bring the same shirt. In thirty years I have never seen a pocket full of fishing weights imitate a disease so perfectly, and now that I have seen his clear second scan, the students must have their turn at being fooled.
  question: Is the radiologist worried about the patient's health?
  verdict: no
  reply: No. The reassurance is literal, since the shadow came from fishing weights and the return visit is for teaching.
