- id: savings-circle-closes-a-gap
  origin: model-translated
  content: |-
    互助会领款顺序💰
    成员 | 领款日期
    老师 | 2月5日
    校车司机（新搬来的邻居） | 3月5日
    护士 | 4月5日
    药剂师 | 5月5日
    各位，司机在开始前就退出了，所以排在他后面的人都改用表里前一位的日期。药剂师有笔分期要还，想排到护士前面，但护士婉拒了，而顺序不经双方同意不能调换。
  question: 护士将在哪个日期领到钱？

  source_hash: c434a22e5b37
  text_hash: df1e10e82349
- id: mall-branch-keeps-ramadan-evenings
  origin: model-translated
  content: |-
    尊敬的客户，斋月吉祥🌙 我们曾公告购物中心支行斋月期间的夜间营业从20:45开始，为满足参加礼拜的客户的要求，现已推迟到21:30。其余支行只在白天营业，14:15关门。至于您今天收到的22:00开门的短信，说的是支行隔壁的汇款处，不是支行本身。
  question: 斋月期间，购物中心支行晚上几点开门？

  source_hash: ccc1aab6dfd2
  text_hash: 4079c50f4418
- id: card-bill-notice-sent-in-error
  origin: model-translated
  content: |-
    尊敬的客户：您的信用卡账单原定3月5日扣款，因技术故障将于3月12日扣款。昨天我们向您发送了一条通知，更正了该日期，将其定为3月19日。请忽略该通知，它是发给贷款客户的，误发给了您。给您带来不便，敬请谅解。
  question: 信用卡账单将在哪个日期扣款？
  source_hash: e46bb6d13dda
  text_hash: 1e4abd357fa2
