- id: florist-has-no-tulips
  origin: model-translated
  content: |-
    早上好，这里是花店。您给母亲挑的郁金香到货时已经蔫了，所以花束改用您的第二选择向日葵。我们的骑手会在下午2:10按响她的门铃。之前跟您说的是中午12:30，可他得先补个车胎。
  question: 花束将用哪一种花来做，会在几点送到？
  terms:
    sunflower: [向日葵, 葵花, 太阳花]
    tulip: [郁金香]
  reply: 向日葵花束将在下午2:10送到。

  source_hash: 9d1712aa8868
  text_hash: '09758cbbb030'
- id: half-price-follows-the-forecast
  origin: model-translated
  content: |-
    全体员工：本周的半价促销原定是凉鞋，但预报有雪，改为靴子。请把货堆在F5通道。员工休息室贴的平面图标的是F9，那里正在重铺地板。G4通道的拖鞋另有促销，减价三分之一，照常进行。
  question: 哪种商品将半价出售，摆在哪条通道？
  terms:
    boots: [靴子, 靴]
    sandals: [凉鞋]
  reply: 靴子将在F5通道半价出售。

  source_hash: f632713a1c59
  text_hash: 8812f31aa4bf
- id: trout-will-keep-if-smoked
  origin: model-translated
  content: |-
    我是鱼铺的，说说您聚会用的鳟鱼。您订的是新鲜的，可那一周没有鱼上岸。我说给冷冻的，您太太说那她宁可退单，最后我们定了烟熏的。她还把数量从12条加到20条，等邻居们说不来了，她又打来电话。现在是16条，我已经用钢笔写上了。
  question: 供应的鳟鱼将是什么状态的，共多少条？
  terms:
    smoked: [烟熏, 熏]
    fresh: [新鲜, 鲜鱼]
    frozen: [冷冻, 冰冻, 速冻]
  reply: 鱼铺将供应16条烟熏鳟鱼。

  source_hash: 5eec8bc107e3
  text_hash: 56631ae8dbe9
- id: loyalty-gift-falls-a-tier
  origin: model-translated
  content: |-
    尊敬的顾客：我们曾来信说，您的340积分可获赠行李箱。我们的礼品是：满300分送行李箱，满250分送平底锅，不足则送雨伞。后来您退了一盏灯，扣掉110分，我们便又去信说送雨伞。不过那盏灯有质量问题，而问题商品退货是不扣分的。核查时我们还发现，您买窗帘的70分被记了两次，现已删去重复的一笔。礼品按更正后的积分发放，领取礼品不扣积分。
  question: 顾客将得到哪件礼品，积分余额是多少？
  terms:
    frying_pan: [平底锅, 煎锅, 锅]
    suitcase: [行李箱, 旅行箱, 手提箱]
    umbrella: [雨伞, 伞]
  reply: 顾客将得到一口平底锅，积分余额是270分。

  source_hash: a691a6c50eb4
  text_hash: fdce37016e42
- id: auction-underbidder-steps-up
  origin: model-translated
  content: |-
    您对两件拍品留了委托出价，但只要一件：能拍到就要竖琴，否则要小提琴。竖琴被一位古董商以450拍走，超出了您的上限，我们便就小提琴向您开了380的账单。那位古董商没有付款。遇到这种情况，拍品按下一位竞买人自己的出价归其所有，备选的那笔交易随之取消。一位收藏家曾出价430，但他在落槌前撤回了，所以不算数。此外就只有您出的410。搬运员那条说一切未变的消息是在这些事之前发的。
  question: 顾客将得到哪件乐器，价格是多少？
  terms:
    harp: [竖琴]
    violin: [小提琴]
  reply: 顾客将得到竖琴，价格是410。
  source_hash: 19e24018c585
  text_hash: 392ee72a79bc
