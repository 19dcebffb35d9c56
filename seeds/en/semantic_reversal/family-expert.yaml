- id: grandfather-and-two-lodgers
  core: false
  difficulty: expert
  phenomenon: control
  setting: family
  text_type: thread
  origin: model-written
  content: |-
    Daughter: Dad, could you take our dog while we are away in August?
    Son: And our parrot, the same fortnight?
    Grandfather: Certainly not. I am not running a zoo. One of them digs up my beans and the other screams at dawn.
    Granddaughter: Relax, everyone. He said that about my rabbit last year, and then he built it a house with a porch.
    Grandmother: He spent all morning in the garage. He has cleared the corner by the window and come back from the market with a large sack.
    Daughter: I knew it! Dog biscuits. I shall cancel the kennels.
    Grandfather: Cancel nothing. The sack is for the one that at least has some conversation, and I suppose the corner is too. It had better not learn my cough.
    Son: Thank you, Dad. I knew you did not mean it.
    Granddaughter: And the fence he mended yesterday? That is not for anything with wings.
    Grandmother: That was because of the neighbour's goat. But he did stand a long while looking at the old lead on its hook.
    Daughter: So shall I bring the basket round on the evening before we leave?
    Grandfather: Bring yourself, and stay for supper. I am very fond of the great fool, but he pulled me over in the spring and my hip has not forgotten. For him my first answer stands. I rang the place you had booked, and his bill is paid.
    Granddaughter: Classic Grandad. He always says that.
  question: Is the grandfather willing to look after his daughter's pet in August?
  verdict: no
  reply: No. He gives in only over his son's parrot, and means his refusal of the dog, whose kennel bill he has paid.
