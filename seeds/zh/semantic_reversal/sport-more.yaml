- id: mountain-race-slight-slope
  origin: model-translated
  content: |-
    喂，我跑完了。路上偶尔有那么一点坡。最后一段我是手脚并用爬过去的，两名志愿者把我抬进了帐篷，我也就哭了两回。你能来接我吗？我这两条腿好像暂时不归我管了。
  question: 这位选手觉得比赛艰难吗？
  echo: {yes: [艰难, 很艰难], no: [不艰难]}
  reply: 是。说有一点坡是轻描淡写，选手是爬到终点的，现在连路都走不了。

  source_hash: 2dec7e1d4b66
  text_hash: 1bc902a0aeb7
- id: rowers-return-the-favour
  origin: model-translated
  content: |-
    俱乐部秘书：边境那边的赛艇俱乐部来信说：“希望你们在我们的赛艇会上玩得愉快，欢迎再来。请用瑞典语回复，因为回信会直接登在我们的会刊上。”
    队长：愉快？他们赢了我们三个艇身，接着硬塞给我们五道菜，还逼我们唱歌唱到两点。他们甚至问都不问就修好了我们的舵。这种行径非回敬不可。告诉他们，明年我们还去，两条艇都带上，再带上我们自己的厨子。
  question: 队长在赛艇会上过得开心吗？
  echo: {yes: [开心], no: [不开心]}
  reply: 是。愤慨是开玩笑，说的都是对方的盛情，队长还想带两条艇再去。

  source_hash: 0c6e70fefe96
  text_hash: 36679f21205e
- id: referee-who-cost-us-the-cup
  origin: model-translated
  content: |-
    致裁判协会：
    请向那位让我们丢掉奖杯的裁判转达我的钦佩。全场四千人，只有她看见我的前锋在制胜球之前手球。多好的眼力啊，还隔着那么远！我当场就告诉了她我的看法，也为此挨了罚款。星期一我的前锋来找我，连我的眼睛都不敢看。我已经罚他停赛一个月。相信她今后会被派去执法她应得的那些比赛。
  question: 教练现在认为裁判的判罚是正确的吗？
  echo: {yes: [正确], no: [不正确]}
  reply: 是。钦佩是真心的，教练事后处罚了满脸羞愧的前锋，显然就是因为手球。

  source_hash: 19fad11f9a0d
  text_hash: 2ad5efdf25ec
- id: captain-confesses-everything
  origin: model-translated
  content: |-
    致董事会：
    各位要我为这个赛季承担责任，我欣然从命。正是我，区区一个队长，乔装成你们的主席，卖掉了队里最好的三名球员。我把训练场租给了车商，还狡猾地让租金打到董事会账上。最后一场比赛我还罚丢了一个点球，那时我们已经降级一个月了，对此我真心抱歉。真想不通各位是怎么容忍我的。请将这份检讨全文公布。
  question: 队长认为降级该怪他自己吗？
  echo: {yes: [该怪], no: [不该怪, 不怪]}
  reply: 否。检讨是在讽刺地罗列董事会的所为，他唯一真正的失误发生在降级之后。
  source_hash: ee691b94856c
  text_hash: 685675858aab
