- id: mentor-saves-a-front-seat
  origin: model-translated
  content: |-
    您邀请我在员工大会上致开幕词，让我高兴了整整一周，这份抬爱我由衷地领受了。您放心，我一定从第一分钟起就在场。这样的致辞，我一直盼着能听刚加入我们的人来讲，而我组里那位年轻的工程师那天上午恰好有空。您跟她谈过之后，尽管去印议程。请在第一排给我留个座位，我要在那儿一字不落地听，鼓掌也要鼓得最响。
  question: 写信人同意致开幕词吗？
  echo: {yes: [同意], no: [不同意, 没同意, 没有同意]}
  reply: 否。写信人只打算到场当听众，并推荐一位年轻的工程师来讲。

  source_hash: d8a668d2683f
  text_hash: ad51597fd42f
- id: lunch-thief-is-no-joke
  origin: model-translated
  content: |-
    致那位老吃我午饭的亲爱的同事：你这个魔头，又下手了。这个月已经是第五回了。我的药必须随餐吃，昨天我头晕了一下午。这事我已经报告给经理，饭钱你得赔我。
  question: 写通知的人生这位同事的气吗？
  echo: {yes: [生气], no: [不生气, 没生气]}
  reply: 是。抱怨是认真的，此人头晕了一下午，已报告经理并要求赔偿。

  source_hash: f445f5878cda
  text_hash: a245df3aa73d
- id: bookkeeper-waters-the-plants
  origin: model-translated
  content: |-
    您问我们以前那位会计是否适合替您管账。听您提起他，我真高兴。谁的生日他都没忘过，他走之后，办公室的花草都不如从前精神了。他的数字总是写得工工整整，其中有不少还跟银行的对得上。被人纠正时还能这么乐呵呵的，我没见过几个，在这方面经验这么丰富的，也没见过几个。
  question: 写信人认为这个人是称职的会计吗？
  echo: {yes: [称职], no: [不称职]}
  reply: 否。写信人只夸他讨人喜欢的习惯，并暗示他的账目经常出错。
  source_hash: 8fe522ca8f12
  text_hash: 30052da9fab0
