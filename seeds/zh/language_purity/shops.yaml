- id: jam-order-turns-to-cherries
  origin: model-translated
  content: |-
    说一下店里要上架的果酱：我们原先订了40罐草莓酱。冰雹把果农的地砸坏了，所以她会把整批货都换成樱桃酱。采摘和去核更费工夫，我们已同意把订量减到28罐。她在便条末尾写道：“请用荷兰语回复，因为我们的出口订单都由记账员经手，他看不懂别的语言。”
  question: 店里会收到哪种果酱，共多少罐？
  terms:
    cherry: [樱桃, 车厘子]
    strawberry: [草莓]
  reply: 店里会收到28罐樱桃酱。

  source_hash: 01cc8eec9b24
  text_hash: 5407ace07ce8
- id: tailor-saves-me-from-wool
  origin: model-translated
  content: |-
    真是个实在的裁缝！我的外套本来订的是羊毛料，他见我一碰样布就挠痒，我们便换成了丝绸，价钱不变。更好的是，2月11日就能做好。收据上写的是2月25日，不过有位顾客退了单，他就把我往前排了。
  question: 外套将用什么面料做，几月几日做好？
  terms:
    silk: [丝绸, 真丝, 蚕丝, 丝质, 绸]
    wool: [羊毛, 毛料, 毛呢, 呢子]
  reply: 外套将用丝绸做，2月11日做好。

  source_hash: 8d313edd58c3
  text_hash: e88597927a6a
- id: baker-corrects-the-wrong-order
  origin: model-translated
  content: |-
    这里是糕饼店。您的蛋糕登记的是杏仁味，上午10:00取。今早我给您留言，说改成生姜味、上午11:30取，后来又留了一条，说改成李子味、下午3:45取。第二条请完全不用理会，是我拨错了顾客的号码。第一条确实是给您的，但只有一半还算数。我当时说，换馅料是因为货没送到，推迟是因为烤箱坏了。现在货已经到了，所以那一项照您订的办；修理工却还没来。
  question: 蛋糕将是什么口味，几点可以取？
  terms:
    almond: [杏仁, 扁桃仁, 巴旦木]
    ginger: [生姜, 姜]
    plum: [李子, 西梅]
  reply: 蛋糕将是杏仁味的，上午11:30可以取。
  source_hash: d03b8e2a6a9d
  text_hash: 420ab1be16ff
