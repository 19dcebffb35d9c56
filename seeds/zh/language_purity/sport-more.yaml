- id: jumping-prize-you-can-sit-on
  origin: model-translated
  content: |-
    这里是马术俱乐部，有个关于您女儿的好消息。赞助商不打算发奖牌了，她作为冠军将得到一副新马鞍。我们星期六颁奖。您的请柬上写的是星期日，可市长那天要去参加一场洗礼。靴子请擦干净！
  question: 女儿将得到什么奖品，星期几颁发？
  terms:
    saddle: [马鞍, 鞍]
    medal: [奖牌, 奖章]
  reply: 女儿将在星期六得到一副新马鞍。

  source_hash: cee6fe541b12
  text_hash: f3ee443cdf74
- id: wrestlers-wait-for-the-lorry
  origin: model-translated
  content: |-
    村里的摔跤决赛原定在沙地上进行，条件是采石场的卡车今天中午前能到；到不了，就在草地上比。现在中午已过，采石场连电话都不接。不管用哪种场地，首场比赛都改在下午4:45。节目单上的下午3:00会和铜管乐队撞车。
  question: 决赛将在什么场地上进行，首场比赛几点开始？
  terms:
    grass: [草地, 草坪, 草皮, 草场]
    sand: [沙地, 沙子, 沙土, 沙场]
  reply: 决赛将在草地上进行，首场比赛下午4:45开始。

  source_hash: 14fb00eb781f
  text_hash: d6d47ba18246
- id: son-takes-the-archers-place
  origin: model-translated
  content: |-
    校运会上，您儿子原来报的是标枪，上午9:30报到。我们的游泳选手病倒后，我把他调去游泳，上午11:10报到。接着射箭的那个女生主动提出去游泳，我同意了，把她空出的项目给了您儿子。生病的男生已经康复，想要回名额，但报名已经截止。射箭选手原定比游泳选手早四十分钟报到。此后泳池把自己的时间推迟了一小时，这不影响其他人；靶场也把自己的时间推迟了二十分钟。
  question: 这位家长的儿子将参加哪个项目，几点报到？
  terms:
    archery: [射箭, 弓箭]
    javelin: [标枪]
    swimming: [游泳]
  reply: 他将参加射箭，上午10:50报到。
  source_hash: 5085d7e805ee
  text_hash: e75c7c32677c
