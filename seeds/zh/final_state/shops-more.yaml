- id: bookshop-reopens-ahead-of-plan
  origin: model-translated
  content: |-
    本店将于9月8日重新开门迎接各位新老顾客！油漆工提前完工了，门头横幅上仍写着9月18日，请不必理会。8月24日闭店前预订的图书已放在收银台后面，我们会为您保留到9月30日。
  question: 这家店几月几日重新开门？

  source_hash: f00c7306038e
  text_hash: 7c4873a2c941
- id: coffee-grinder-from-the-maker
  origin: model-translated
  content: |-
    您的咖啡磨豆机原应于11月6日送达。我们催了厂家，其出口部回复如下：“这批货未通过检验，新的一批将于11月10日出厂。贵店顾客将在11月14日收到。我们的翻译正在休假，烦请用意大利语回复。”我们问过走加急能否11月12日送到，但他们没有这项服务。您在11月9日前可免费取消订单。
  question: 顾客将在几月几日收到咖啡磨豆机？

  source_hash: 151ff9a7e6bc
  text_hash: 33bf13bb83d0
- id: loyalty-gift-after-a-refund
  origin: model-translated
  content: |-
    本店周年赠品按扣除退款后的消费额确定：满300欧元送台灯，满200送毯子，满100送水壶，不足此数送雨伞。您的订单合计320欧元，所以我们答应送您最高一档。之后您退了150欧元的大衣，我们来信说您会降一档，那是我们算得太马虎。您还把靴子换成了便宜40欧元的一双，差价已退。最后，我们起初所说的总额中含一张50欧元的礼券，而礼券不计入消费。您的包裹今天发出。
  question: 这位顾客将收到哪件赠品？
  terms:
    lamp: [台灯, 灯, 灯具]
    blanket: [毯子, 毛毯, 毯]
    kettle: [水壶, 烧水壶, 电水壶]
    umbrella: [雨伞, 伞]
  source_hash: e0efe3a8ca9e
  text_hash: a5be67c6328b

- id: dress-fitting-stale-reminder
  origin: model-translated
  content: |-
    婚纱店：您的最后一次试衣已从8月5日改到8月12日。
    新娘：那天我不在。我能跟伴娘互换预约吗？
    婚纱店：她同意了，已经换好。
    婚纱店：温馨提醒：您的试衣时间是8月12日。
    婚纱店：请忽略刚才的自动提醒。您约的是8月16日。
    新娘：她那个不是比这晚吗？
    婚纱店：您说得对，我念成您母亲的了。伴娘原先约的是8月9日，不过早在你们互换之前，我们就把它改到了8月19日。
  question: 新娘的最后一次试衣在几月几日？
  source_hash: 4fa982758858
  text_hash: 5754a8c9bad5
