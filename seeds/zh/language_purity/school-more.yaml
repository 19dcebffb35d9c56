- id: art-room-orders-clay
  origin: model-translated
  content: |-
    美术用品。老师们商定，学生将用黏土来捏动物。订单草稿上原来写的是蜡，可去年夏天它在窗台上都晒化了。由于又有一个班加入，订购量从15公斤增加到24公斤。校工希望大家提供旧报纸铺地。
  question: 学生将用什么材料做模型，要订多少公斤？
  terms:
    clay: [黏土, 粘土, 陶土, 陶泥, 泥土]
    wax: [蜡]
  reply: 学生将用黏土做模型，要订24公斤。

  source_hash: 5d53fa25e36c
  text_hash: 64a7d59f0087
- id: partner-school-pedals-over
  origin: model-translated
  content: |-
    各位同事：边境那边的姊妹学校来信了，我把有用的部分贴在下面：
    “我们的学生将于星期三到达贵校，比商定的星期四早一天。由于大巴公司把价格翻了一倍，他们将骑自行车前往。如果可以，请用荷兰语回复，因为我会把你们的来信直接转给家长。”
    谁能去问问体育馆有没有空，好让他们过夜？
  question: 来访的学生将用什么交通工具，星期几到达？
  terms:
    bicycle: [自行车, 单车, 脚踏车, 骑车, 骑行]
    bus: [大巴, 巴士, 公交车, 公共汽车, 客车]
  reply: 来访的学生将骑自行车，于星期三到达。

  source_hash: 458f280b9e82
  text_hash: 790dd9ead5e3
- id: exam-board-rescinds-a-withdrawal
  origin: model-translated
  content: |-
    毕业班同学：考试表上第一门原是历史，在H3教室。我们的第一份通知把这门换成了地理，并把考场改到H6。第二份通知撤回了第一份。第三份把第一门定为化学，在J8。这是第四份，我们深表歉意。第三份通知是发给夜校的，对你们无效。第二份撤回科目变更是对的，但本不该涉及教室，这部分内容现予取消。请带铅笔。
  question: 第一门考试是什么科目，在哪个教室？
  terms:
    history: [历史]
    geography: [地理]
    chemistry: [化学]
  reply: 第一门考试是历史，在H6教室。
  source_hash: 552c78198310
  text_hash: 2da0f8080cba
