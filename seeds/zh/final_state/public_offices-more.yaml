- id: residence-form-three-guesses
  origin: model-translated
  content: |-
    这里是居民登记处。我在柜台给了您R12表，后来又留言说应该是R21表。很抱歉，两次我都弄错了。后一种是给从国外迁入的人用的，而您只是在市内搬家，所以请填R27表。L5表由您的房东自己寄给我们，背面关于T30表的说明您不用管。
  question: 这位居民应该填哪份表？

  source_hash: 8988f0ffbc93
  text_hash: b39b1a449c29
- id: ballot-box-on-the-move
  origin: model-translated
  content: |-
    河滨区选民的投票通知卡上印的是图书馆。该处被淹后，投票站迁到了体育场，却发现那里没有轮椅通道。随后博物馆提供了门厅，当地报纸也作了公告，但馆方听从保险公司的建议撤回了。选举主任现已签约使用剧院的前厅。通知卡不再重新发放。
  question: 河滨区选民将在哪座建筑里投票？
  terms:
    library: [图书馆, 图书室]
    stadium: [体育场, 运动场, 球场]
    museum: [博物馆, 博物院]
    theatre: [剧院, 剧场, 戏院]
  source_hash: ff7aa6a0a965
  text_hash: 2e54c3ddf0f9

- id: glass-collection-slips-twice
  origin: model-translated
  content: |-
    生活垃圾通常上城区星期一清运，下城区星期三清运，玻璃则在各区正常清运日的两天后回收。下周的公共假日是星期二。凡排在假日当天或之后的清运均顺延一天，之前的不受影响。我们的传单曾说该周玻璃回收全部暂停，现改为仅上城区暂停。另提醒磨坊片区的居民，该片区街道已于春季由上城区划归下城区。星期日不提供服务。
  question: 下周磨坊片区的玻璃将在星期几回收？

  source_hash: c726d66c7a3f
  text_hash: db2247c802d9
- id: bus-shelter-rescinded-twice
  origin: model-translated
  content: |-
    议会的第一项决议是用木材建造广场上的新候车亭。第二项决议改为钢材，第三项又改为大理石。今晚审计员指出，第三项决议通过时未达法定人数，应属无效。重新通过该决议的动议被否决。随后，撤销第二项决议的动议获得通过，主席确认，一项决议被撤销后，它所取代的决议即恢复效力。建筑师临时提出的玻璃方案，会议表示感谢并记录在案，未付表决。
  question: 候车亭将用什么材料建造？
  terms:
    wood: [木材, 木, 木头, 实木]
    steel: [钢, 不锈钢, 钢材, 金属]
    marble: [大理石, 云石]
    glass: [玻璃]
  source_hash: 817977525fd2
  text_hash: 0d60a1cc60b5
