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
