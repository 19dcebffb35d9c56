- id: airport-driver-follows-the-flight
  origin: model-translated
  content: |-
    晚上好，我是送您去机场的司机。我原先记的是星期日晚上9:30，但旅行社告诉我，航空公司把您改签到了早班机。所以我星期一早上6:40到您酒店门口。是一辆银色面包车，滑雪板放得下。
  question: 司机将在星期几的几点来接这位旅客？

  source_hash: e036b8496ebe
  text_hash: 2532b04aae62
- id: strike-called-off-at-breakfast
  origin: model-translated
  content: |-
    宣传册上说我们会坐火车去首都。后来传出罢工的消息，旅行社给我们订了大巴。山路被淹后，又有人说要沿海岸坐船走。出发当天早上罢工取消了，我们最后完全是按宣传的方式走的，只有一对夫妇沉不住气，已经先坐出租车走了。导游全程镇定，给满分。
  question: 评价者是乘什么交通工具到首都的？
  terms:
    train: [火车, 列车, 铁路]
    bus: [大巴, 巴士, 公交, 公共汽车, 客车, 长途汽车]
    boat: [船, 渡轮, 轮渡, 渡船]
    taxi: [出租车, 的士, 计程车, 打车]
  source_hash: bbaad479fd5c
  text_hash: 84cef7fb720b

- id: sleeper-crosses-midnight-and-a-border
  origin: model-translated
  content: |-
    别按原计划星期五21:50来车站了。那个时间是我从车票上看的，我以为标的是你那边的时间，其实是我这边的，而你那边要快一个小时。另外，我们还晚点三个小时。等等，列车员刚过来说，已经追回了半小时，之后不会再追了。他说去海边的人赶不上23:15的换乘车，会被安排坐星期日早上6:05那趟，不过这跟我没关系。
  question: 按收信人当地的时间，火车将在星期几的几点到达？

  source_hash: deb6cd4418e4
  text_hash: 0fcca5a712ca
- id: excursion-everybody-can-do
  origin: model-translated
  content: |-
    您好，我是导游，说一下明天的安排。投票第一的是山洞，后面依次是瀑布、湖边和葡萄园。我说过，要去人人都能去的地方里得票最多的。第一名要爬梯子，拄拐杖的那位先生爬不了。他说自己可以留下，但我不同意。第二名之前关闭，今天早上重新开放了，可也只能走同一段梯子过去。第三名得坐小巴，车倒是修好了，但只有十四个座位，算上我咱们有十五个人。司机说只跑一趟。剩下那个没有这些麻烦。
  question: 旅行团明天去哪里？
  terms:
    cave: [山洞, 洞穴, 岩洞, 溶洞, 洞窟]
    waterfall: [瀑布]
    lake: [湖, 湖边, 湖泊, 湖畔]
    vineyard: [葡萄园, 酒庄]
  source_hash: d5dae0029cbe
  text_hash: 15abfe971176
