- id: shirts-clash-with-the-hosts
  origin: model-translated
  content: |-
    各位队员：我之前让大家带红色球衣去打客场，但裁判来信说它和主队的队服太接近。他自己穿黑色，所以我们的训练服也不能用。请大家带黄色那套，最好先洗一洗。
  question: 球队客场比赛将穿什么颜色的球衣？
  terms:
    red: [红色, 红]
    black: [黑色, 黑]
    yellow: [黄色, 黄]
  source_hash: 1596cb5ad95e
  text_hash: 1893a9487af5

- id: archery-open-needs-the-field
  origin: model-translated
  content: |-
    队长报告说，已公告于6月5日举行的射箭比赛与数名会员要参加的一场婚礼冲突。委员会表决同意改到6月19日，但须征得场地所有者即那位农场主的同意。秘书在休会时致电对方，得知他从6月12日起要割草，也没有别的日子可以提供。因此海报不作改动。报名于5月25日截止。
  question: 射箭比赛将在几月几日举行？

  source_hash: d01d25cc53e2
  text_hash: 63fe910e2253
- id: semi-final-after-a-forfeit
  origin: model-translated
  content: |-
    小组第一的半决赛在3月14日，小组第二的在3月21日。我们以两分之差位列第二。随后，联赛因榜首球队派停赛球员上场扣了他们三分，我们便通知大家调整安排。经申诉，处罚减为扣两分，且不得再申诉。积分相同的球队按相互交锋的结果排名，不看进球数。我们整个赛季进球多得多，但那场交锋输了。第三名落后我们两队很多，将在3月7日打附加赛，决赛在3月28日。
  question: 作者所在的球队将在几月几日打半决赛？

  source_hash: b36126645cf9
  text_hash: f2fa7ce76c5a
- id: boxer-cleared-a-day-too-late
  origin: model-translated
  content: |-
    我是教练。你的比赛抽签抽在星期三，你受了那道伤之后，我争取推到了星期五。规定是医生必须至少在上场前两天批准你参赛，否则就顺延到之后最早满足这个条件的场次。她本来星期二给你检查，后来取消了，今天星期四才认定你可以参赛。对手那边要求取消你的资格，被驳回了。另外，今年星期六那场只限青少年，你用不上。除此之外就只有星期日还有一场。
  question: 这名拳击手将在星期几比赛？
  source_hash: 1294f4e75278
  text_hash: ef35083a1488
