- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    尊敬的申请人：我们此前来信说，今年的捕鱼许可证在图书馆发放。因该处正在修缮天花板，工作人员将改在一顶有暖气的帐篷里接待您。请于1月23日前来。由于印章尚未送到，原定1月9日的预约取消。
  question: 捕鱼许可证将在哪里发放，几月几日发放？
  terms:
    tent: [帐篷, 篷房, 大棚, 营帐]
    library: [图书馆, 图书室]
  reply: 捕鱼许可证将于1月23日在有暖气的帐篷里发放。

  source_hash: 715f7c7854fc
  text_hash: 39eeb613964a
- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    议会此前批准在运河步道种45棵树，全部为松树。园艺师解释说，那里土壤太湿，树根会烂，议员们于是同意改种柳树。由于这种树树冠更宽，数量减为34棵。墓园另行种植60棵柏树的计划照常进行。一位居民关于落叶的投诉已记录在案。
  question: 运河步道将种哪种树，种多少棵？
  terms:
    willow: [柳树, 柳]
    pine: [松树, 松木]
  reply: 运河步道将种34棵柳树。

  source_hash: 1961555cf1ea
  text_hash: da8a472e7661
- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    尊敬的商户：您申请自7月1日起销售蜂蜜。市场管理处却批准您销售鸡蛋，理由是同类摊位较少，并把开业日期推迟到7月8日。您申诉后，副主任把商品改为奶酪，开业日期改为7月15日。现仲裁庭认定，副主任无权受理申诉，其决定全部无效。仲裁庭自行复核了管理处的决定，改为批准您销售您申请的商品，但维持推迟开业的决定。本案不得再行申诉。
  question: 该商户现在获准销售什么，几月几日起可以销售？
  terms:
    honey: [蜂蜜, 蜜]
    eggs: [鸡蛋, 蛋类]
    cheese: [奶酪, 乳酪, 芝士, 干酪]
  reply: 该商户获准自7月8日起销售蜂蜜。
  source_hash: f672995c556f
  text_hash: cbdc5bc13597
