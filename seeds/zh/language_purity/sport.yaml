- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    委员会重新讨论了泥地赛跑的完赛礼品。上个月选定的蜡烛没有哪位选手喜欢，因此改为每人发一条毛巾。由于报名人数增加，订购数量已从120份提高到160份。财务叹了口气，签了字。
  question: 为完赛选手订购的是什么礼品，订多少份？
  terms:
    towel: [毛巾, 浴巾, 面巾]
    candle: [蜡烛]
  reply: 委员会为完赛选手订购160条毛巾。

  source_hash: 6d19f5733236
  text_hash: ed85792a3507
- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    各位泳友，抱歉发了这么多消息。明早的训练本来在湖里，昨晚因为水草太多，我把它改到了河里。现在水草已经清掉，那次改动就不算了。真正要变的是开始时间，定在早上7:50。救生员赶不上我们平常的早上7:15，她不在，谁也不许下水。
  question: 明天的游泳训练在哪里进行，几点开始？
  terms:
    lake: [湖]
    river: [河, 江里, 江中]
  reply: 明天的训练在湖里进行，早上7:50开始。

  source_hash: 7b9dc2ea274f
  text_hash: fb7ed5a936e9
- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    按本赛季的计划，少年组星期二在森林里跑步。成年组分到的是海滩。他们的日子是星期五。此后，少年组的路线因伐木而封闭，两组又为配合学校课表互换了日子。有人提出把草地给少年组，但他们的教练说，只有成年组不肯共用场地，她才会接受。成年组抱怨了一个小时，还是同意共用。家长们要求改到星期日，获得批准后又自己撤回了，因此互换仍然有效。
  question: 少年组将在哪里跑步，星期几跑？
  terms:
    beach: [海滩, 沙滩, 海边]
    forest: [森林, 树林, 林中]
    meadow: [草地, 草甸, 草场]
  reply: 少年组将于星期五在海滩跑步。
  source_hash: 12726b4dced2
  text_hash: b25385b3d129
