- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    小妹，看看你干的好事。你那架望远镜送来之前，我可是个早早睡觉的体面人。现在我在院子里一站就站到天亮，晚饭放凉了也不管，邻居们为了不听我讲月亮，见了我都绕着走。我的退休生活全让你给毁了。我已经又订了一个镜头，这笔账也得算在你头上。
  question: 哥哥喜欢这份礼物吗？
  echo: {yes: [喜欢], no: [不喜欢]}
  reply: 是。他的抱怨只是玩笑，他整夜都在用望远镜，还又订了一个镜头。

  source_hash: e46013690ea3
  text_hash: '767781868333'
- id: uncle-and-the-fourth-move
  origin: model-translated
  content: |-
    我是你叔叔。又搬家？三年里这是第四回了，上次搬完那架钢琴，我就发誓再也不替你扛箱子。我的膝盖恨你。我的货车也恨你。星期天八点我到你门口，东西都给我打好包，最好还备着咖啡。
  question: 叔叔会帮忙搬家吗？
  echo: {yes: [会], no: [不会]}
  reply: 是。他虽然发牢骚，却说星期天八点会到门口。

  source_hash: 4c4a838c65cc
  text_hash: cf416698ead8
- id: ring-waits-for-the-owner
  origin: model-translated
  content: |-
    宝贝，你求婚想要我母亲那枚戒指，当然可以。我一直说它是你的，遗嘱里也写着，没有什么比想象它戴在她手上更让我高兴的了。哪天我用完了，当天就归你。顺便说一句，医生说我的心脏跟五十岁的女人一样好。既然你星期六就要求婚，我把一家很好的珠宝店的地址发给你。
  question: 写信人是在拒绝为星期六交出戒指吗？
  echo: {yes: [拒绝, 拒绝了], no: [没拒绝, 没有拒绝, 不拒绝]}
  reply: 是。她要等自己去世后才把戒指传下去，星期六则让对方去找珠宝店。
  source_hash: 14fcd9d20ecb
  text_hash: 13adb937c8f6
