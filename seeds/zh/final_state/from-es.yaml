- id: parcel-gets-a-second-attempt
  origin: model-translated
  content: |-
    📦 您的订单有更新
    星期一家中无人，我们没能送达。我们已安排星期四按同一路线再次派送。您在网站上申请改到星期六，但您的运费套餐只包含工作日，因此该申请已作废。本消息为自动发送。
  question: 再次派送是在星期几？
  source_hash: 311306be066d
  text_hash: ff2bebe7c803
- id: card-bill-notice-sent-in-error
  origin: model-translated
  content: |-
    尊敬的客户：您的信用卡账单原定3月5日扣款，因技术故障将于3月12日扣款。昨天我们向您发送了一条通知，更正了该日期，将其定为3月19日。请忽略该通知，它是发给贷款客户的，误发给了您。给您带来不便，敬请谅解。
  question: 信用卡账单将在哪个日期扣款？
  source_hash: e46bb6d13dda
  text_hash: 1e4abd357fa2
- id: unread-icon-changes-back
  origin: model-translated
  content: |-
    本版本更新内容
    - 未读消息图标自上线以来一直是绿色，上个版本我们把它改成了紫色。
    - 很多用户反映这样很难看清，因此我们撤销这项改动。
    - 外泄截图里的灰色只是内部测试。
    - 修复了添加照片时闪退的问题。
  question: 未读消息图标现在是什么颜色？
  terms:
    green: [绿色, 绿]
    purple: [紫色, 紫]
    grey: [灰色, 灰]
  source_hash: acbc7a8af684
  text_hash: 3d0004d57590
- id: duty-table-is-out-of-date
  origin: model-translated
  content: |-
    本周关店值班安排
    岗位 | 负责关店的日子
    收银员 | 星期二
    肉柜师傅 | 星期三
    烘焙区的面包师 | 星期五，盘点之后
    店长备注：收银员和面包师互换了日子。肉柜师傅也申请跟收银员换班，但被我拒绝了。注意，上表还是原来的。
  question: 轮到收银员关店是星期几？
  source_hash: 2b6a6428a539
  text_hash: 5a29b315e9cd
- id: pitch-depends-on-the-striker
  origin: model-translated
  content: |-
    队长：各位，比赛本来是星期二19:00，可场地被人占了😩
    守门员：星期四20:30或者星期五21:15有空场
    队长：要是前锋能来，我们就订日子靠前的那场。否则就订另外那场
    前锋：我哪场都行，完全可以👍
    队长：好了，订上了
  question: 比赛在星期几的几点？
  source_hash: 0a80a968e473
  text_hash: dfd080febe56
- id: boots-come-back-without-the-box
  origin: model-translated
  content: |-
    退货申请：客服回复
    您好。您为靴子支付了85欧元，我们曾告知会全额退还。检查包裹时我们发现缺少原装鞋盒，因此扣除12欧元。我们还曾通知您要收取7欧元的上门取件费，但您是老顾客，这笔费用予以免除。退款正在办理中。
  question: 顾客将收到多少欧元的退款？
  source_hash: 004cdeaaa63d
  text_hash: e0ecd4a11999
- id: blood-test-after-the-strike
  origin: model-translated
  content: |-
    卫生中心通知：因化验室罢工，您10月8日的验血预约已取消。我们已为您重新预约了10月22日，地点仍在本中心。请空腹前来，并携带医保卡。如无法前来，请在10月15日前告知我们，以便把名额让给其他患者。
  question: 验血将在哪个日期进行？
  source_hash: '74909e334920'
  text_hash: '263182908e68'
