- id: make-up-day-borrows-a-timetable
  core: false
  difficulty: medium
  phenomenon: corrected_correction
  setting: school
  text_type: group_chat
  origin: model-written
  content: |-
    班主任：各位家长，因放假调休，本周末补课一天，按星期一的课表带书，收到请回复
    班主任：更正！教务处刚通知，改按星期四的课表
    家委：再更正一下，是星期二的课表，我看学校门口贴的
    班主任：门口那张是上学期的，还没来得及撕😓 以教务处的通知为准
    家委：好的好的，撤不回了，大家当我没说🙏
  question: 排课时，补课那天算作星期几？
  answer: [weekday: thu]
  wrong: [weekday: mon, weekday: tue]
- id: intern-copies-a-fruit-tea
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: food
  text_type: group_chat
  origin: model-written
  content: |-
    前台：果茶拼单啦，要的快报🧋
    设计师：我要草莓的
    会计：桃子的，少冰
    实习生：我跟会计一样！
    前台：店家说桃子的只够做一杯，先给会计了哈
    实习生：那我跟设计师一样吧，设计师要是换我也跟着换
    设计师：不好意思，我换成葡萄的
    会计：我也改一下，要柠檬的，原来那杯谁爱要谁要
    实习生：我就不折腾了，还按刚才说的来
    前台：好嘞，已下单
  question: 给实习生点的是哪种水果口味？
  answer: [term: grape]
  wrong: [term: strawberry, term: peach, term: lemon]
  terms:
    grape: [葡萄, 提子]
    strawberry: [草莓]
    peach: [桃子, 桃, 水蜜桃]
    lemon: [柠檬]
- id: waiting-list-finds-a-berth
  core: false
  difficulty: hard
  phenomenon: conditional
  setting: travel
  text_type: table
  origin: model-written
  content: |-
    【候补结果通知】
    乘车日期 | 席别 | 状态
    1月27日 | 硬座 | 原有车票
    1月22日 | 无座 | 有余票
    1月24日 | 卧铺 | 有余票
    1月25日 | 硬座 | 有余票
    您的设置：只要有更早的票就自动改签，取日期最早的一趟，但不接受无座。系统已按此设置出票，差价从原支付账户扣除。
  question: 旅客最终在哪个日期乘车？
  answer: [date: 01-24]
  wrong: [date: 01-27, date: 01-22, date: 01-25]
- id: presale-deposit-counts-for-more
  core: false
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: support_ticket
  origin: model-written
  content: |-
    顾客：预售的电饭煲总价459元，我付了50元定金，尾款到底多少？
    客服：亲，尾款是409元哦
    客服：抱歉，刚才漏算了活动。您的定金付尾款时按80元抵扣，已经包含定金本身，不再另减
    顾客：那我还有张30元的券，也能减吧？
    客服：这张券只限现货，预售用不了呢
  question: 顾客还要付多少元尾款？
  answer: [number: '379']
  wrong: [number: '459', number: '50', number: '80', number: '409', number: '30']
  computed: [number]
- id: weekly-report-reminder-comes-sooner
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: software
  text_type: release_notes
  origin: model-written
  content: |-
    本次更新
    - 周报提醒改到星期五推送。以前是星期日，不少用户吐槽休息日还被催，我们听劝了。
    - 考勤汇总照旧在星期三生成，不受影响。
    - 修复了人在工位却提示“不在打卡范围”的问题。
    - 优化了若干体验，程序员又掉了几根头发。
  question: 更新后，周报提醒在星期几推送？
  answer: [weekday: fri]
  wrong: [weekday: sun, weekday: wed]
- id: driving-ban-rotates-by-a-day
  core: false
  difficulty: medium
  phenomenon: computed
  setting: public_offices
  text_type: notice
  origin: model-written
  content: |-
    【交管提醒】尊敬的车主：按车牌尾号，您的车目前每逢星期二限行。下月起尾号轮换，各组限行日依次推后一天，原来星期五限行的改为星期一。此前短信误写为“提前一天”，请以本条为准。纯电动车不限行，您登记的是燃油车，请合理安排出行。
  question: 下月起，这位车主的车星期几限行？
  answer: [weekday: wed]
  wrong: [weekday: tue, weekday: mon, weekday: fri]
  computed: [weekday]
