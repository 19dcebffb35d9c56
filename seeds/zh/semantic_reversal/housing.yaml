- id: dawn-hammering-real-thanks
  origin: model-translated
  content: |-
    尊敬的房东：
    太感谢您了，在我休息那天，天刚亮就派人抡着锤子上门。这样醒来可真难忘。眼看暴风雨要来，我之前就求您安排得越早越好，而他们赶在第一滴雨落下前就完了工，还扫了楼梯。大雨下了一整夜，我的水桶一直待在柜子里。等到该续租的时候，我一定会记着这件事。
  question: 租客对这次维修的处理满意吗？
  echo: {yes: [满意], no: [不满意]}
  reply: 是。感谢是真心的，因为是租客自己要求尽早上门，而且修好后没有漏雨。

  source_hash: cf55064adbf9
  text_hash: cba39c0d0d84
- id: as-sure-as-the-lift
  origin: model-translated
  content: |-
    二楼租户：物业经理答应入冬前把暖气修好。她说得可诚恳了。您觉得能兑现吗？
    五楼租户：我对她有十足的信心。这事跟新电梯一样有把握。
    二楼租户：我上个月才搬来。电梯是她什么时候答应的？
    五楼租户：我怀着我儿子的时候。现在都是他爬楼梯帮我把菜拎上来。
  question: 五楼租户相信暖气能在入冬前修好吗？
  echo: {yes: [相信], no: [不相信, 不信]}
  reply: 否。她把这事比作多年前就答应、至今没装的电梯。

  source_hash: e0b3519639c1
  text_hash: f1f0ff247bd5
- id: builder-finds-one-adequate-wall
  origin: model-translated
  content: |-
    你想知道爸爸怎么看你砌的那堵墙，你该不该生气。别忘了，他当了四十年泥瓦匠，对大教堂的评价也只是“还算齐整”。他看不上的活儿，一律说“很漂亮”，然后就聊起天气来。你那堵墙，他拿着水平尺慢慢地量了两遍，说：“比这差的我也见过。”我问他是不是很漂亮。他说：“我可不会这么说。”接着又问你是跟谁学的。
  question: 父亲欣赏这堵墙吗？
  echo: {yes: [欣赏], no: [不欣赏]}
  reply: 是。他嘴里勉强的一句话就是很高的评价，而且他不肯用专门形容差活儿的那个说法。
  source_hash: 42576aa94a85
  text_hash: 6284d14e6c1d
