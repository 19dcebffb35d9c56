- id: concerts-from-the-third-floor
  origin: model-translated
  content: |-
    致三楼那位才华横溢的鼓手：感谢您凌晨两点的免费音乐会。我家宝宝是您最忠实的听众，每一场都跟着放声大哭。请务必坚持下去。我已经邀请了房东和警察来欣赏下一场演出。
  question: 写告示的人希望鼓继续敲下去吗？
  echo: {yes: [希望], no: [不希望]}
  reply: 否。鼓励是反话，噪声吵醒了婴儿，此人还叫了房东和警察。

  source_hash: ff092f94373e
  text_hash: 60819d8a86b8
- id: why-stop-at-a-doorman
  origin: model-translated
  content: |-
    关于雇一名门卫的提议，一楼业主说：“干吗不雇呢？又何必到此为止呢？一栋有六户人家的楼，难道连个喷泉都不该有？拎着水桶上去接屋顶那个窟窿的时候，我们谁没盼过有人给自己敬个礼？再说，维修基金还能花在哪儿呢？”主席对她的热情表示感谢。
  question: 一楼业主赞成这项提议吗？
  echo: {yes: [赞成], no: [不赞成]}
  reply: 否。她用反问讥讽这是奢侈，维修基金本该用来修屋顶。

  source_hash: 44fb54d85a88
  text_hash: 94b4c115b17c
- id: buyer-asks-real-questions
  origin: model-translated
  content: |-
    谁会在卖房前一个星期粉刷地下室？屋顶真的就该是那个样子吗？又是什么样的人会在阳台上养蜜蜂？我这么问，是因为活儿干得漂亮，我想要油漆工的电话；是因为我从没见过绿色的瓦，想订一些备用；也是因为我希望卖家能把蜂箱留下，再教教我。定金今天上午已经汇给你们了。
  question: 买家对卖家起疑心了吗？
  echo: {yes: [起了, 起疑心了], no: [没起, 没起疑心]}
  reply: 否。这些都是真心的询问，买家很欣赏这房子，定金也已经付了。

  source_hash: ab79609dd559
  text_hash: 5681cdf371f2
- id: dog-welcome-under-five-kilos
  origin: model-translated
  content: |-
    谢谢您寄来照片，您的狗站起来把爪子搭在您肩上，真是个英俊的家伙！很高兴告诉您，我对养宠物改变了看法，这全靠您那封信。从下个月起，凡是能装在手提包里带过门厅的动物，每位租户都可以养。我已经把这一条写成书面规定，您以后就再也不用问了。请替我摸摸它，也请转告您哥哥，愿他们俩在农场继续过得开心。
  question: 房东允许租户把这条狗接到公寓里住吗？
  echo: {yes: [允许], no: [不允许]}
  reply: 否。新规定只准养很小的动物，房东认为这条大狗会继续留在农场。
  source_hash: 18069a8feb51
  text_hash: 3f2cf3ba1123
