- id: window-cleaners-from-above
  origin: model-translated
  content: |-
    擦窗工人星期四来，请大家不要再按星期一等了。新修的花坛占了地方，原打算用的梯子没处架，所以这次他们会吊着绳索作业。看到四楼窗外有张脸，请不要惊慌。
  question: 擦窗工人将借助什么够到窗户，他们星期几来？
  terms:
    rope: [绳索, 绳, 吊索]
    ladder: [梯子, 扶梯]
  reply: 工人星期四来，将借助绳索够到窗户。

  source_hash: d9608fc11841
  text_hash: 52099fbe8b76
- id: lampshades-travel-in-straw
  origin: model-translated
  content: |-
    采购员：国外那家玻璃厂本来要用泡沫包装我们的灯罩，共80箱。下面是他们对我投诉的答复。
    玻璃厂：遵照贵方意见，我们改用稻草。它比想象中省地方，64箱就够了。我们的销售员休假了，这封信是我查着词典写的，所以请用波兰语回复。
    仓管员：他们能不能用锯末？
    采购员：我问过，海关不放行。我们接受他们的方案。
  question: 灯罩将用什么包装，一共多少箱？
  terms:
    straw: [稻草, 麦秆, 秸秆, 干草, 麦秸]
    foam: [泡沫, 泡棉]
    sawdust: [锯末, 木屑]
  reply: 灯罩将用稻草包装，一共64箱。

  source_hash: 8cceb0f5bb02
  text_hash: 395b412cbc1b
- id: waiters-spared-the-cape
  origin: model-translated
  content: |-
    各位同事：老板对新制服最初的想法是马甲。出了一趟国之后，她又想改成披风，直到她看见你们中有人披着它端汤。现在她回到了最初的想法，订单已经下了。大家从1月15日开始穿。本来定的是1月8日，有一阵子看起来要拖到1月29日，不过裁缝请到了帮手。
  question: 员工将穿哪种衣服，几月几日开始穿？
  terms:
    waistcoat: [马甲, 背心, 坎肩]
    cape: [披风, 斗篷]
  reply: 员工将于1月15日开始穿马甲。

  source_hash: d36c7705254e
  text_hash: 669d75ea78b0
- id: fruit-picker-has-two-bosses
  origin: model-translated
  content: |-
    我是农场的。按合同，你星期一开工，摘苹果。听说我弟弟给你打电话说摘梨，星期二开工，后来我妻子又打电话说摘桃子，星期四开工。实际情况是这样的。他管作物，她管日程，所以平时摘什么听他的，哪天开工听她的。可这个月他俩一直在互相顶班，对方的那摊事由自己说了算。就照这个来，别管合同怎么写，记得带顶帽子。
  question: 采摘工将摘哪种水果，星期几开工？
  terms:
    peaches: [桃子, 桃]
    apples: [苹果]
    pears: [梨]
  reply: 采摘工星期二开工，摘桃子。

  source_hash: b7d58aad30fe
  text_hash: a46c50f8158d
- id: buyer-abroad-means-her-own-clock
  origin: model-translated
  content: |-
    我们作坊和海外买家的通话原定上午9:00，给她看毯子。她的助理来信说：
    “她现在想看窗帘，时间是我们这里的下午3:00，我们的时间比你们快两个小时。如果还没织好，就看枕头；如果织好了但还没染色，她就照原样看。请用瑞典语确认，因为回信都是她亲自看的。”
    那批布昨天已经下了织机，染匠还没动过。枕头已经完工，也好看得多，但我们照她的要求办。
  question: 通话时将展示哪种货品，按作坊当地时间是几点？
  terms:
    curtains: [窗帘, 帘子]
    blankets: [毯子, 毛毯]
    pillows: [枕头, 靠垫]
  reply: 通话时将展示窗帘，时间是下午1:00。
  source_hash: 08d1badfdfde
  text_hash: f6a174c84d79
