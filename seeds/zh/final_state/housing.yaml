- id: water-off-sooner-than-posted
  origin: model-translated
  content: |-
    因更换总阀门，全楼将于星期一停水。此前的通知写的是星期四，但漏水越来越严重，水管工不愿再等。请在星期日晚上接好几瓶水备用。楼梯照常在星期三清洗。
  question: 星期几停水？

  source_hash: eb62cb24b81f
  text_hash: d5c011809904
- id: tenant-asks-for-one-more-month
  origin: model-translated
  content: |-
    尊敬的租户：您提出退租时，我们约定您于8月31日交还钥匙。此后您希望住到9月15日，如果不行，住到9月6日也可以。我已把这两个请求转告房东，她表示理解，但已与一户9月3日入住的人家签约，因此都无法答应。押金将在9月20日前退还。
  question: 租户必须在几月几日交还钥匙？

  source_hash: 577a443488d4
  text_hash: 8afdbf0bcede
- id: repair-fund-casting-vote
  origin: model-translated
  content: |-
    今年的维修基金只够做一项工程。此前大家选定的是屋顶。改修窗户的动议以五票对四票获得通过。主张修锅炉的修正案已撤回。随后财务委员指出，动议的支持者中有一人是租户，而只有业主才有表决权。该票被判无效。按章程，票数持平的动议视为未通过；按上次会议的决议，若原先的选择得以维持，但尚无施工方为其报价，则款项用于电梯。秘书报告说，至今未收到任何报价。
  question: 今年的维修基金将用于哪一项？
  terms:
    roof: [屋顶, 房顶, 楼顶, 屋面]
    windows: [窗户, 窗]
    boiler: [锅炉, 供暖]
    lift: [电梯, 升降机]
  source_hash: 7f095a8168d0
  text_hash: 201be00a1b5d
