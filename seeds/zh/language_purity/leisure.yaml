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
