- id: night-coach-free-shower
  origin: model-translated
  content: |-
    给这趟夜班长途车打满分。我只买了个座位，车顶却附赠了一场冷水澡，司机的收音机还保证我一分钟都没浪费在睡觉上。连我的行李箱都独自去另一座城市度了个假。真是大方。
  question: 这位乘客喜欢这趟旅程吗？
  echo: {yes: [喜欢], no: [不喜欢]}
  reply: 否。这些夸奖都是反话，车顶漏水，收音机吵得人睡不着，行李也被送错了地方。

  source_hash: 7ce3e4d0765a
  text_hash: 0e68d2e90865
- id: guesthouse-soup-at-midnight
  origin: model-translated
  content: |-
    嗬，这接待可真行。我们晚到了四个小时，浑身湿透，老板娘从床上爬起来，热了汤，还把我们的靴子放在炉边烤干。这些她一分钱都不肯收。简直不敢相信。我们已经订好了春天的同一间房。
  question: 客人对这家旅店满意吗？
  echo: {yes: [满意], no: [不满意]}
  reply: 是。称赞是真心的，老板娘热情照顾了他们，他们也再次订了房。

  source_hash: cb6ed836c786
  text_hash: 4490438168b1
- id: cruise-spoils-the-sea
  origin: model-translated
  content: |-
    表哥，你和你那趟帆船假期，害得我对别的旅行都提不起劲了。我看大海的眼光从此再也不一样了。我几乎没合眼，饭也全忘了吃，过了一个星期还觉得甲板在晃。医生说，等我吃东西不再吐了就会好。你那位船长给我发来了明年的日期，我已经请他把我从名单上删掉。
  question: 写信人还想再参加这样的帆船假期吗？
  echo: {yes: [想], no: [不想]}
  reply: 否。写信人是真的晕船受了罪，还请船长把自己从名单上删掉。
  source_hash: f0671b2a9485
  text_hash: 4e7f1dc2256d
