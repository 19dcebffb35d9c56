- id: ramblers-read-the-river-gauge
  origin: model-translated
  content: |-
    徒步俱乐部的秋游原先公布的是9月12日步行去瀑布。上周我们议定，如果今天查看时过河的踏脚石仍淹在水下，就改去山洞。另外，除非农场主答应把公牛从各条路线起点共用的那段小路上牵走，否则秋游就推迟到9月26日。巡护员刚刚回来。河水退了不少，但还不足以露出任何一块石头。农场主十分热情，送了她一袋梨，却什么也没答应。
  question: 秋游现在要去哪里，定在几月几日？
  terms:
    cave: [山洞, 洞穴, 岩洞, 溶洞, 洞窟]
    waterfall: [瀑布]
  reply: 秋游定在9月26日去山洞。
  source_hash: 9b1f7473f2a4
  text_hash: 25db78159133

- id: beginners-take-up-the-drum
  origin: model-translated
  content: |-
    本期免费入门班教的是打鼓。宣传单上写的是长笛，但那位老师已经搬走了。为免吵到隔壁下棋的人，上课时间从下午6:00推迟到晚上7:40。乐器可以借用，耳塞在门口的罐子里。
  question: 入门班教什么乐器，几点开始上课？
  terms:
    drum: [鼓, 打击乐]
    flute: [长笛, 笛子, 笛]
  reply: 入门班教打鼓，晚上7:40开始上课。

  source_hash: f21dd164bef2
  text_hash: 0f8bf5381cb9
- id: campfire-soup-put-to-a-vote
  origin: model-translated
  content: |-
    篝火晚餐的事，我说过，要是菜园里收得够多就做南瓜汤，不然就做洋葱汤。好了，我刚用小车推回来一大堆，搬都搬不动，这个问题算是解决了。我现在按26人的量来做。俱乐部门上的名单写的是18人，不过那是划艇队要求加入之前写的。
  question: 要做哪种汤，做多少人的量？
  terms:
    pumpkin: [南瓜, 倭瓜]
    onion: [洋葱]
  reply: 要做26人份的南瓜汤。
  source_hash: 966405a4a961
  text_hash: d69bddd77243
