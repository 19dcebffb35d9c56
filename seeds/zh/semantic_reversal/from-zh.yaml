- id: beef-noodles-spare-the-cow
  core: false
  difficulty: easy
  phenomenon: sarcasm
  setting: food
  text_type: review
  origin: model-written
  content: |-
    必须给老板点个赞👍 招牌牛肉面还加了份肉，打开一看，肉片薄得能透光，这刀工绝了。照这个切法，一头牛卖到年底也就受点皮外伤，真是菩萨心肠。还特别照顾我的身材，吃完跟没吃一样，回头又泡了桶方便面。祝生意兴隆哈。
  question: 顾客对这份面的分量满意吗？
  verdict: no
  echo:
    yes: [满意]
    no: [不满意]
  reply: 否。这些夸奖都是反话，肉少得可怜，顾客吃完还饿。
- id: home-working-backed-in-principle
  core: false
  difficulty: hard
  phenomenon: polite_refusal
  setting: work
  text_type: group_chat
  origin: model-written
  content: |-
    员工：经理，我下个月居家办公的申请，您看能批吗？
    经理：看了，写得很用心，这个想法原则上我是非常支持的👍
    员工：那我就去跟人事说了？
    经理：不急嘛。这种事要通盘考虑，等以后条件成熟了咱们再研究。系统里那条你先自己撤回一下，挂着不好看。对了，下个月早会由你在会议室主持，每天早点到哈。
  question: 经理同意员工下个月居家办公吗？
  verdict: no
  echo:
    yes: [同意]
    no: [不同意, 没同意, 没有同意]
  reply: 否。经理嘴上支持，却让员工撤回申请，下个月每天到公司主持早会。
- id: bridesmaid-resents-being-asked
  core: false
  difficulty: medium
  phenomenon: rhetorical_question
  setting: leisure
  text_type: group_chat
  origin: model-written
  content: |-
    新娘：宝，我婚期定啦！想请你当伴娘，就是地方有点远，你要是忙就算了🥺
    室友：？？？你还好意思问
    室友：大学四年谁天天给你带饭？你俩吵架是谁半夜陪你骂他？现在跟我来一句“就算了”？
    新娘：我这不是怕你请假难嘛
    室友：我年假攒着是等它生利息的吗？那个位置你还想给谁？我的尺码还用我再报一遍？😤
  question: 室友愿意当伴娘吗？
  verdict: yes
  echo:
    yes: [愿意]
    no: [不愿意]
  reply: 是。她的一连串反问是在说，伴娘理所当然该由她来当。
- id: neighbour-hates-to-talk-money
  core: false
  difficulty: hard
  phenomenon: grudging_yes
  setting: housing
  text_type: group_chat
  origin: model-written
  content: |-
    住户：大哥，昨天帮我修水管忙了一下午，给您转了点辛苦费，您点一下收款🙏
    邻居：哎呀使不得使不得！楼上楼下的，谈钱多见外，快拿回去
    住户：应该的，您别客气
    邻居：你这是打我脸啊，传出去我成什么人了
    邻居：再说你转的那个号我早不用了，点不开。是头像有条鱼的那个，刚推给你了。下不为例啊！
  question: 邻居打算收下这笔钱吗？
  verdict: yes
  echo:
    yes: [打算]
    no: [不打算]
  reply: 是。他嘴上推辞，却把能收款的账号发了过去，可见只是客套。
- id: dinner-some-day-is-booked
  core: false
  difficulty: medium
  phenomenon: control
  setting: work
  text_type: group_chat
  origin: model-written
  content: |-
    前同事：入职啦！多亏你帮我改简历，改天一定请你吃饭🍲
    会计：哈哈哈，又是改天，这话我今年听了八百遍了
    前同事：别人的改天我管不着，我这个是真的。你上回说想吃的那家火锅，明晚的位子我订好了，套餐的钱也付了。下班我开车到你们楼下接你，你带张嘴来就行。
  question: 前同事真的打算请会计吃饭吗？
  verdict: yes
  echo:
    yes: [打算, 真的打算]
    no: [不打算]
  reply: 是。前同事已经订好位子、付了钱，还要开车去接。
- id: price-promise-has-run-out
  core: false
  difficulty: easy
  phenomenon: control
  setting: shops
  text_type: support_ticket
  origin: model-written
  content: |-
    【售后工单】诉求：羽绒服刚买就降价，申请退差价
    客服回复：亲亲，特别理解您的心情呢，换了我也心疼😭 已经第一时间帮您找主管争取过啦。可是您的订单过了保价期，差价确实退不了哦，也没有优惠券可以补。这是最终处理结果，工单就先关闭啦。感谢亲的支持，祝您生活愉快🌹
  question: 店家会把差价退给顾客吗？
  verdict: no
  echo:
    yes: [会]
    no: [不会]
  reply: 否。客服语气亲切，但明说订单过了保价期，差价退不了。
- id: trim-ends-above-the-ears
  core: false
  difficulty: medium
  phenomenon: control
  setting: shops
  text_type: review
  origin: model-written
  content: |-
    家人们谁懂啊，剪完这个头我都不敢出门了😭 别以为我下一句是“怕回头率太高”，没有反转。说好只修发梢，总监一剪刀下去直接到耳朵，左右还不一样长，全程光顾着劝我办卡。洗头小哥手法倒是挺好。现在天天戴帽子上班，已经投诉了，姐妹们避雷。
  question: 顾客喜欢这次剪的发型吗？
  verdict: no
  echo:
    yes: [喜欢]
    no: [不喜欢]
  reply: 否。她是真的在抱怨，头发剪得太短又不齐，她已经投诉了。
