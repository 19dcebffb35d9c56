- id: goalkeeper-grumbles-for-real
  origin: model-translated
  content: |-
    队长：下个赛季你还给我们守门吗？
    守门员：还要滚一身泥，撞一身青，大清早在那条没救的后防线后面挨冻？我宁可把手套吃了。
    队长：你年年都这么说，结果总是头一个到。
    守门员：这倒是，我向来拿你们这帮人没办法。唉，好吧好吧，球队聚餐算我一个。反正手套我也吃不着了：我把它连同球鞋一起卖了，还接了份工作，每个比赛日都得上班。以后谁穿我那件球衣，你们对人家宽容点。
  question: 守门员打算下个赛季为球队出场吗？
  echo: {yes: [打算], no: [不打算]}
  reply: 否。这次是真的拒绝，守门员已经卖掉了装备，而且每个比赛日都要上班。

  source_hash: 42ce412967f8
  text_hash: 6aa57cba42e9
- id: pool-ruins-mornings-truly
  origin: model-translated
  content: |-
    这家游泳馆毁了我的早晨，全怪这里的工作人员。池水浑浊，淋浴是凉的，开门还晚半个小时，害得我老赶不上公交车。我逢人就说这个地方。那些被我提醒过千万别来的朋友，随便问哪个都知道。
  question: 这位泳客会推荐这家游泳馆吗？
  echo: {yes: [会, 推荐], no: [不会, 不推荐]}
  reply: 否。对水质、淋浴和开门晚的抱怨都是真的，泳客还劝朋友别去。

  source_hash: 38e916dbe68d
  text_hash: e4eeff4b6184
- id: coach-and-the-weathervane
  origin: model-translated
  content: |-
    助理教练：电台那个评论员说我们这个赛季要降级。
    主教练：哦，那位大预言家。他连着九个赛季预测我们能不能保级，九次全错。他说什么，我都敢押上房子赌相反的。
    助理教练：抱歉，我只听到个结尾。那说的是邻队。他说我们稳稳当当。
    主教练：是吗？他可真好心。有这样的纪录，我哪敢怀疑呢？到夏天就凑满十次了。听说低一级联赛的球场都挺漂亮。
  question: 主教练认为球队会降级吗？
  echo: {yes: [会], no: [不会]}
  reply: 是。主教练认定评论员会第十次说错，而评论员说球队能保级。
  source_hash: a3e0890d31b7
  text_hash: 557f911731f9
