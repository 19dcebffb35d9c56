- id: honoured-to-judge-the-jam
  origin: model-translated
  content: |-
    尊敬的组委会：
    承蒙邀请担任村里集市的果酱评委，我深感荣幸。各位实在过奖了，比我更有资格的人想必很多。我仔细查看了日程，那天有空。我会带上自己的勺子，十点到场。
  question: 写信人接受邀请吗？
  echo: {yes: [接受, 接受了], no: [不接受, 没接受, 没有接受]}
  reply: 是。谦虚致谢之后是真正的应允，写信人答应十点到场。

  source_hash: 251d241d95d2
  text_hash: d0ef16fa48d3
- id: novel-kept-me-up-in-anger
  origin: model-translated
  content: |-
    我永远不会原谅这位作者。她害我熬到四点，读完我就把书扔到了房间另一头。人们这么说通常是在夸书。我熬夜是因为第二天读书会要讨论，扔书是因为读了六百页，才发现整个故事都是那条狗做的梦。我这本已经送去了义卖商店，她的其他书也一并送去了。
  question: 评论者讨厌这本小说吗？
  echo: {yes: [讨厌], no: [不讨厌]}
  reply: 是。怒气是真的，评论者只是为了读书会才读完，还把作者的书全送走了。

  source_hash: c525d4bffe18
  text_hash: a5490606c61b
- id: violin-maker-hears-the-label
  origin: model-translated
  content: |-
    收藏者：琴商来信说：“您的朋友一定会证实这把小提琴有三百年历史。请他用意大利语写下意见，供我们存档。”
    制琴师：乐意效劳。这是我经手过的最不寻常的老琴。那位大师远远走在了时代前面：他用的胶，我们其他人到我父亲那一辈才有，而且就用在原漆底下、从没拆开过的接缝里。连蛀虫都是艺术家。每个虫眼都笔直，粗细跟我最小的钻头一模一样。替我祝贺琴商觅得此宝。
  question: 制琴师认为这把琴是赝品吗？
  echo: {yes: [是赝品], no: [不是赝品]}
  reply: 是。赞叹是反话，未拆过的接缝里有现代胶，虫眼也是钻的，说明是新造的。
  source_hash: a83adc484551
  text_hash: b2b529f8d022
