- id: essay-is-well-stapled
  origin: model-translated
  content: |-
    你问我对你这篇历史论文的总体看法。页边距非常整齐，标题没有错别字，纸张也订得很牢。篇幅毫无疑问也达到了要求。我又努力找了找别的优点，还可以补充一条：交得很准时。
  question: 老师觉得这篇论文写得好吗？
  echo: {yes: [好, 写得好], no: [不好, 写得不好]}
  reply: 否。老师只夸页边距、装订之类的小事，内容上找不出任何优点。

  source_hash: d9c69c14a1f5
  text_hash: daba406eacc0
- id: professor-clears-a-desk
  origin: model-translated
  content: |-
    谢谢你请我指导论文。你的研究计划很吸引人，我的哪位同事能收下你都是福气。你也知道，找我的人远比我能带的多，今年我只有一个名额。取舍很痛苦，我一上午都在给那些不得不让他们失望的人写信。让人愉快的这一封，我留到了最后。星期一把你的阅读书目带来，靠窗那张桌子空着。
  question: 教授是在拒绝这名学生吗？
  echo: {yes: [拒绝, 拒绝了], no: [没拒绝, 没有拒绝, 不拒绝]}
  reply: 否。称赞是真心的，教授选中了这名学生，留了桌子并约在星期一见面。
  source_hash: 6812d2753f1f
  text_hash: 78df7a8e9b4c
