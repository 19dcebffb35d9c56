- id: savings-circle-closes-a-gap
  origin: model-translated
  content: |-
    互助会领款顺序💰
    成员 | 领款日期
    老师 | 2月5日
    校车司机（新搬来的邻居） | 3月5日
    护士 | 4月5日
    药剂师 | 5月5日
    各位，司机在开始前就退出了，所以排在他后面的人都改用表里前一位的日期。药剂师有笔分期要还，想排到护士前面，但她婉拒了，而顺序不经双方同意不能调换。
  question: 护士将在哪个日期领到钱？
  source_hash: c434a22e5b37
  text_hash: 997da16f9130
- id: mall-branch-keeps-ramadan-evenings
  origin: model-translated
  content: |-
    尊敬的客户，斋月吉祥🌙 我们曾公告购物中心支行斋月期间晚上20:45开门，应做礼拜的客户要求，现已推迟到21:30。其余支行只在白天营业，14:15关门。至于您今天收到的22:00开门的短信，说的是支行隔壁的汇款处，不是支行本身。
  question: 斋月期间，购物中心支行晚上几点开门？
  source_hash: ccc1aab6dfd2
  text_hash: 5d8ccf5646e6
- id: salaries-land-before-the-feast
  origin: model-translated
  content: |-
    人力资源部通知
    因节日临近，本月工资定于6月12日发放，不再按惯例在6月27日发放。各部门负责人须在6月8日前提交加班表，逾期的转入下月。提醒大家，离下次发薪还很远，请善待自己的钱包。祝大家节日快乐。
  question: 本月工资将在哪个日期发放？
  source_hash: 3185d24fed03
  text_hash: 01f52ce47fd3
- id: olive-press-sorts-by-weight
  origin: model-translated
  content: |-
    榨油坊：大叔，我们按600公斤橄榄给您排在星期日。跟您说一声，收成不到500公斤的，会自动转到星期三，跟小批量的一起榨
    农户：摘完了，今年是小年，只有430。我弟弟有150，能并到我这儿吗？他在你们那儿约的是星期六
    榨油坊：他同意的话当然欢迎
    农户：问过了，他不肯把自己的油跟别人的混在一起😅
    榨油坊：那就只按您自己的重量算
  question: 这位农户的橄榄将在星期几压榨？
  source_hash: d004d224e158
  text_hash: 8cb664cf89ff
- id: youngest-daughter-cooks-what-she-promised
  origin: model-translated
  content: |-
    妈妈：开斋饭在我家吃，每人把自己带的菜写一下
    小女儿：鱼归我，我有个新做法，你们肯定喜欢🙋‍♀️
    儿媳：我带米饭
    小女儿：各位，我家烤箱坏了，我改做汤吧
    妈妈：还是用煤气灶做鸡肉好，封了斋的人得吃点顶饱的
    小女儿：遵命
    小女儿：师傅来把烤箱修好了🎉 我还是做最开始写的那道
    妈妈：好，愿一切顺利
  question: 小女儿会带哪道菜？
  terms:
    fish: [鱼, 烤鱼, 鱼肉]
    chicken: [鸡肉, 鸡]
    rice: [米饭, 米]
    soup: [汤]
  source_hash: 3271d9f2324c
  text_hash: 47c88ebbba16
- id: dawn-alarm-needs-a-louder-sound
  origin: model-translated
  content: |-
    封斋饭闹钟更新内容
    - 默认提示音原来是鸟叫声，后来换成了雨声，结果大家留言说听着睡得更沉了😴
    - 测试版里试过铃铛，可是吓到了孩子，已经撤下。
    - 从这个版本起，叫醒大家的是鼓声，就像从前的老街巷那样。
    - 以前的提示音仍可在“设置”里选用。
  question: 闹钟现在的默认声音是什么？
  terms:
    drum: [鼓声, 鼓]
    birds: [鸟叫声, 鸟, 鸟鸣]
    rain: [雨声, 雨]
    bell: [铃铛, 钟声]
  source_hash: 2438fe37af0b
  text_hash: a3d4b7eb140f
- id: warranty-date-read-backwards
  origin: model-translated
  content: |-
    工单：空调的保修什么时候到期？
    客服：您好，7月4日到期，也就是购买满一年。
    值班客服：更正一下，我这边显示的是4月7日。
    主管：抱歉把您弄糊涂了。一位同事把日和月看反了，另一位是从发票日期算的，其实这一年应从安装时算起。您的机器是在刚过去的7月19日安装的，师傅8月2日上门只是做清洗，不影响期限。
  question: 空调的保修在哪个日期到期？
  source_hash: 06b11f97ec48
  text_hash: 88135cf3f3dd
