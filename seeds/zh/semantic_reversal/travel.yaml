- id: night-coach-free-shower
  origin: model-translated
  content: |-
    给这趟夜班长途车打满分。我只买了个座位，车顶却附赠了一场冷水澡，司机的收音机还保证我一分钟都没浪费在睡觉上。连我的行李箱都独自去另一座城市度了个假。真是大方。
  question: 这位乘客喜欢这趟旅程吗？
  echo: {yes: [喜欢], no: [不喜欢]}
  reply: 不喜欢。这些夸奖都是反话，车顶漏水，收音机吵得人睡不着，行李也被送错了地方。
  source_hash: 7ce3e4d0765a
  text_hash: bf0e7bae4a3f
