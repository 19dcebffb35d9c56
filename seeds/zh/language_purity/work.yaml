- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    办公室主任起初安排把旧账本存放在地下室。搬运工约好星期一来搬。后来有人反映墙面潮湿，便改选了阁楼。这就得借一台吊机，搬运因此推迟到星期四。此后验房师查明，潮湿是拖地的水桶打翻所致，并警告说屋梁绝对承受不住这些重量。会议因此撤销了对存放地点的变更。有人提议把日子也改回原定的那天，但搬运工那天已另接了活，该提议作罢。
  question: 账本将存放在哪里，哪天搬运？
  terms:
    cellar: [地下室, 地窖, 地库]
    attic: [阁楼, 顶楼]
  reply: 账本将于星期四搬到地下室存放。
  source_hash: 6e5659b4ec20
  text_hash: 43f33bde049c
