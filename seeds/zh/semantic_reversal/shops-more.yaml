- id: florist-will-not-give-credit
  origin: model-translated
  content: |-
    又想赊花，你这个无赖？门儿都没有。你每回都能把我说动，每回都有一套好听的说辞。这次你已经欠了我五个月的钱，我连自己的房租都得借钱交。账结清之前，这店里的东西你一样也别想拿走。
  question: 花店老板还会赊花给对方吗？
  echo: {yes: [会], no: [不会]}
  reply: 否。拒绝是认真的，五个月的欠账结清之前什么都不给。

  source_hash: 717fd58d1f01
  text_hash: fc18e511b89e
- id: sofa-as-good-as-the-wardrobe
  origin: model-translated
  content: |-
    顾客：你们三月卖给我的衣柜第二次散架了。柜门砸在了猫身上。
    家具店：非常抱歉。另外想问问，上星期送去的沙发您用着怎么样？我们很想把您的评价贴在橱窗里。
    顾客：乐意之至。你们可以写上，它的做工跟贵店的衣柜完全是同一水准，我家的猫也已经学会敬它三分了。
  question: 顾客对沙发满意吗？
  echo: {yes: [满意], no: [不满意]}
  reply: 否。这话看似称赞，其实是把沙发比作散架两次的衣柜。

  source_hash: 95dc6625dc33
  text_hash: b7d20caab32b
- id: bookseller-might-find-room
  origin: model-translated
  content: |-
    遗孀：我丈夫那些箱子里有什么东西吗？还是五十块全给收旧货的算了？
    书商：恐怕大多是些寻常货色。那套百科全书很气派，白送也没人要。有一本破旧的小地图册，封面都松了，或许不能说毫无意思。我倾向于让它离茶壶远一点。我自己没法给您出价，因为那得先把店卖了，不过国家图书馆有位先生明天碰巧路过您那儿，坐六点的航班。
  question: 书商认为五十块卖掉全部是公道价吗？
  echo: {yes: [公道], no: [不公道]}
  reply: 否。轻描淡写的话意味着地图册比他的店还值钱，专家正要飞来看它。
  source_hash: fb4d941c598c
  text_hash: de28f9ad600d
