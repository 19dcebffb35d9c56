- id: library-for-people-with-jobs
  origin: model-translated
  content: |-
    镇议会讨论了图书馆晚间开放一事。副镇长说：“大家还没下班到家就关门的图书馆有什么用？难道要孩子们在路灯底下写作业？想给镇上办点好事，还有比这更省钱的办法吗？”
  question: 副镇长支持晚间开放吗？
  echo: {yes: [支持], no: [不支持]}
  reply: 是。这些都是反问，意思都是图书馆应该开到更晚。

  source_hash: c20535298c1a
  text_hash: bb7b6c2d30fa
- id: clerk-sends-the-form-back
  origin: model-translated
  content: |-
    我得好好表扬一下把我的养老金申请表退回三次的那位办事员。眼睛可真尖。第一次她发现漏了一个签名，第二次是一个日期写错了。第三次她注意到我漏填了在罐头厂的十一年，我压根不知道那也算数。结果我的养老金多了将近三分之一。真希望她的上级能知道她的时间都花在了什么地方。
  question: 写信人感激这位办事员吗？
  echo: {yes: [感激], no: [不感激]}
  reply: 是。表扬是真心的，她的仔细核对让写信人的养老金多了近三分之一。

  source_hash: e29a031e9e63
  text_hash: f93d92371cf7
- id: who-could-oppose-the-bridge
  origin: model-translated
  content: |-
    被问到对人行桥的立场时，财务主管说：“谁会反对修桥呢？谁忍心不给孩子们一条安全的上学路呢？主席一再这样问我们，确实很动人。我能补充几个自己的问题吗？哪个孩子住在对岸？学校去年不是已经搬到这边来了吗？对岸唯一的房子恰好是主席的餐馆，这不是巧得很吗？”
  question: 财务主管认为学童需要这座人行桥吗？
  echo: {yes: [需要], no: [不需要]}
  reply: 否。她只是转述主席的话，自己的反问则暗示这座桥只对主席的餐馆有用。
  source_hash: 83129ac3736a
  text_hash: 775aafffd70f
