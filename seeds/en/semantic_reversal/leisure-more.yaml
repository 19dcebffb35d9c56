- id: honoured-to-judge-the-jam
  core: false
  difficulty: easy
  phenomenon: control
  setting: leisure
  text_type: letter
  origin: model-written
  content: |-
    Dear committee,
    What an honour to be asked to judge the jam at the village fair. You are far too kind, and there must be many people better qualified. I have looked carefully at my diary, and the day is free. I shall arrive at ten with my own spoon.
  question: Is the writer accepting the invitation?
  verdict: yes
  reply: Yes. The modest thanks lead to a real acceptance, with a promise to arrive at ten.

- id: novel-kept-me-up-in-anger
  core: false
  difficulty: medium
  phenomenon: control
  setting: leisure
  text_type: review
  origin: model-written
  content: |-
    I shall never forgive this author. She kept me up until four, and I threw the book across the room when it ended. People usually say that as a compliment. I stayed up because my reading group met the next day, and I threw it because, after six hundred pages, the whole thing turns out to be the dog's dream. The charity shop has my copy, and the rest of her books with it.
  question: Did the reviewer dislike the novel?
  verdict: yes
  reply: Yes. The anger is real, as the reviewer read on only from duty and gave away all the author's books.

- id: violin-maker-hears-the-label
  core: false
  difficulty: hard
  phenomenon: quoted_request
  setting: leisure
  text_type: thread
  origin: model-written
  content: |-
    Collector: The dealer writes: "Your friend will surely confirm that the violin is three hundred years old. Please have him put his opinion in Italian for our files."
    Violin maker: Gladly. It is the most remarkable old instrument I have ever handled. The master was far ahead of his time: he used a glue that the rest of us got only in my father's day, and he used it under the original varnish, in joints that have never been opened. Even the woodworms were artists. Every hole is perfectly straight and exactly the width of my smallest drill. Congratulate the dealer on his find.
  question: Does the violin maker think the instrument is a fake?
  verdict: yes
  reply: Yes. The admiration is ironic, as modern glue in unopened joints and drilled wormholes show recent manufacture.
