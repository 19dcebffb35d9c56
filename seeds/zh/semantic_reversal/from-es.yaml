- id: bank-app-protects-savings
  origin: model-translated
  content: |-
    ⭐⭐⭐⭐⭐ 这次更新真是个宝。装上以后我省了好多钱，主要是因为我登不进去。我按指纹，它要密码；我输密码，它要指纹。我们就这样度过一个个下午。给团队点赞，真的，你们太出色了。明天我就把工资转到别的银行，免得老麻烦你们。
  question: 这位客户对这次更新满意吗？
  echo:
    yes: [满意]
    no: [不满意]
  reply: 否。这些夸奖是反话，客户登不进应用，还打算换银行。
  source_hash: 560cb2e14604
  text_hash: 457e090301b9
- id: taco-stand-wrecks-the-diet
  origin: model-translated
  content: |-
    说实话，服务太差了😤 本来一心想着晚饭吃清淡点，这帮人居然好意思把玉米卷做得这么好吃。这星期已经来了四次。师傅甚至会跟我打招呼，还给我留着小板凳。我的减肥计划，全毁了。拜托大家别来，一来就要排队，我还得等。
  question: 作者喜欢这个玉米卷小摊吗？
  echo:
    yes: [喜欢]
    no: [不喜欢]
  reply: 是。抱怨只是玩笑，作者觉得玉米卷太好吃，所以一再光顾。
  source_hash: df166c7d70df
  text_hash: 31889dcc711c
- id: barbecue-we-shall-see
  origin: model-translated
  content: |-
    主人：哎，星期天来我家烤肉，你来吗？我得知道了才好买肉🥩
    表弟：哇，这安排太棒了！！我超喜欢。我先看看情况，有消息就告诉你，行吧？
    主人：那把你也算上吗？
    表弟：你就按已经确认的人买，放心。记得发照片啊，让我看看烤得怎么样。下次我一定冲在最前面🙌
  question: 表弟打算去参加烤肉聚会吗？
  echo:
    yes: [打算]
    no: [不打算]
  reply: 否。他嘴上很热情，却让主人只给别人买肉，还说下次再来。
  source_hash: '990039e50978'
  text_hash: 763ac93d0f65
- id: father-is-no-taxi
  origin: model-translated
  content: |-
    女儿：爸，我的航班特别早，那个点没有地铁🥺 你送我去机场呗？
    父亲：得了吧，想得美。我可真是爱早起啊。这儿不是出租车公司。
    女儿：好啦好啦，我去查查公交车……
    父亲：少提什么公交车。今晚把行李箱放到门口，我已经把油加满了。还有，吃了早饭再走。
  question: 父亲会送女儿去机场吗？
  echo:
    yes: [会送]
    no: [不会送, 不送]
  reply: 是。他虽然发牢骚，但已经把油加满，还让女儿放好行李箱。
  source_hash: f5132e438f66
  text_hash: f31310f87798
- id: support-line-answers-at-once
  origin: model-translated
  content: |-
    主题：你们可真行
    关于你们的技术支持，我听了好多年的传闻，什么传闻你们也猜得到，昨天终于轮到我亲身体验了。打电话前我煮好了咖啡，收拾好了沙发，准备听一整天的等待音乐。结果电话马上就接通了，技术员午饭前就上了门，网速现在快得飞起。真是不得了。工单可以关了，也请把我的表扬转达给那个小伙子。
  question: 这位客户对技术支持满意吗？
  echo:
    yes: [满意]
    no: [不满意]
  reply: 是。电话马上接通，网络也修好了，所以表扬是真心的。
  source_hash: 6c8ab8e19140
  text_hash: f24069478986
- id: blender-looks-lovely-switched-off
  origin: model-translated
  content: |-
    搅拌机到货特别快，包装很好，摆在台面上也很漂亮，这点得承认。可是一放冰块就有焦味，杯子底部漏水，用了一星期就不转了。我已经申请退货。大家省省心，买别的吧👎
  question: 作者推荐这台搅拌机吗？
  echo:
    yes: [推荐]
    no: [不推荐]
  reply: 否。搅拌机漏水又不转了，作者已申请退货，还劝大家买别的。
  source_hash: 61a6607165b2
  text_hash: 932fa213efa2
- id: stew-can-be-eaten
  origin: model-translated
  content: |-
    儿媳：我做的炖菜怎么样？爸，您说实话😬
    公公：嗯。能吃。比这差的我也吃过。
    儿媳：这样啊……那剩下的我拿下去喂狗吧
    公公：慢着。剩下的已经在我冰箱里了，这还是我添了三次之后剩的。回头把做法告诉你婆婆，就说是你自己的主意。
  question: 公公喜欢这道炖菜吗？
  echo:
    yes: [喜欢]
    no: [不喜欢]
  reply: 是。他说得轻描淡写，却添了三次，留下了剩菜，还想要做法。
  source_hash: 68349fd9e305
  text_hash: 07412cb46127
