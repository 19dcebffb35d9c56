- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    办公室主任起初安排把旧账本存放在地下室。搬运工约好星期一来搬。后来有人反映墙面潮湿，便改选了阁楼。这就得借一台吊机，搬运因此推迟到星期四。此后验房师查明，潮湿是拖地的水桶打翻所致，并警告说屋梁绝对承受不住这些重量。会议因此撤销了对存放地点的变更。有人提议把日子也改回原定的那天，但搬运工那天已另接了活，该提议作罢。
  question: 账本将存放在哪里，星期几搬运？
  terms:
    cellar: [地下室, 地窖, 地库]
    attic: [阁楼, 顶楼]
  reply: 账本将于星期四搬到地下室存放。
  source_hash: d084ff4c9beb
  text_hash: a4f1c8cc57b1

- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    夜班员工请注意：之前通知的围裙在供应商处已经断货，本月改发手套。请在打卡上班时到C14号储物柜领取。告示上写的A6号不用理会，那个柜子的合页已经锈死了。领完请在钉子上挂着的表上签名。
  question: 夜班员工将领到什么，在哪个储物柜领？
  terms:
    gloves: [手套]
    apron: [围裙]
  reply: 夜班员工将在C14号储物柜领到手套。

  source_hash: 2036c1a42d9a
  text_hash: 2655b333574a
- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    转发一下国外那家铸造厂的来信，我们的新大桶就是他们在做：
    “贵方订的钢材我们买不到，因此按电话里商定的，改用铜来做。交货日期为6月19日。由于需要手工锤打，请把合同上的6月5日划掉。我们唯一的翻译已经离职，如有回复，烦请用意大利语书写。”
    我已经让奶酪车间腾出一个角落了。
  question: 大桶将用什么金属制作，几月几日交货？
  terms:
    copper: [铜]
    steel: [钢]
  reply: 大桶将用铜制作，6月19日交货。
  source_hash: 7a1029fbf0b6
  text_hash: b1b097750ba7
