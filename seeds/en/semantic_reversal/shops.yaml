- id: coat-fits-the-nephew
  core: true
  difficulty: easy
  phenomenon: sarcasm
  setting: shops
  text_type: review
  origin: model-written
  content: |-
    Warmest thanks to this dry cleaner. I handed in a wool coat with one small stain and got back, at full price, a coat that fits my six-year-old nephew. The stain has been lovingly preserved. True craftsmen.
  question: Is the customer annoyed with the dry cleaner?
  verdict: yes
  reply: Yes. The thanks are sarcastic, since the coat was shrunk and the stain is still there.

- id: olive-oil-daylight-robbery
  core: true
  difficulty: medium
  phenomenon: quoted_request
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Shop assistant: This came from the olive grower: "After the poor harvest our price rises by a fifth. Kindly confirm your order in Italian, as my son who translates is away." The wholesaler's oil is still at the old price.
    Owner: A fifth! That old bandit. I have a good mind never to buy another drop from him. And the wholesaler's oil is excellent, for hinges. Find the dictionary, put down the usual forty cans, and do not send him my regards.
  question: Will the owner keep buying from the grower?
  verdict: yes
  reply: Yes. The owner protests at the price but orders the usual forty cans and mocks the cheaper oil.

- id: honest-cashier-two-voices
  core: true
  difficulty: hard
  phenomenon: sarcasm
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Area manager: The till is short again. The branch manager blames the new cashier.
    Bookkeeper: And quite right too. A criminal of rare talent. She managed to rob it on Tuesday from her dentist's chair, and twice in the month before we hired her. As for the branch manager, he is above suspicion. It is sheer bad luck that it only happens when he locks up alone, and sheer diligence that makes him take the receipts home before I can see them.
  question: Does the bookkeeper suspect the branch manager?
  verdict: yes
  reply: Yes. The defence is sarcastic, since money vanishes only when he locks up alone and he takes the receipts away.

- id: tailor-really-was-fooled
  core: true
  difficulty: hard
  phenomenon: control
  setting: shops
  text_type: thread
  origin: model-written
  content: |-
    Apprentice: That cloth merchant sold us pure wool that melts under the iron. He must have known.
    Tailor: Oh, the poor innocent, how could he possibly know? He has only been in the trade for thirty years. I suppose the mill tricked him.
    Apprentice: Exactly. I'll tell everyone what he is.
    Tailor: Before you do, ask yourself who had his own daughter's winter coat cut from that same roll, and who came to my door at six this morning to warn us, cheque in hand. I have been in the trade for forty, and I stroked that cloth and called it the best I had seen.
  question: Does the tailor believe the merchant cheated them on purpose?
  verdict: no
  reply: No. The tailor's defence is sincere, since the merchant used the cloth himself, warned them and offered money back.
