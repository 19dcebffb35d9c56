- id: sister-would-miss-graduation
  origin: model-translated
  content: |-
    你问我会不会因为开车太远就不去你的毕业典礼。当初谁教你认字的？每次考试前谁陪你熬夜的？你真以为几个小时的路就能拦住你姐？你是头一天认识我吗？
  question: 姐姐打算缺席毕业典礼吗？
  echo: {yes: [打算], no: [不打算]}
  reply: 否。她的话都是反问，意思是路再远也拦不住她。

  source_hash: 35526c4941dc
  text_hash: bfe41ea1c295
- id: grandmother-not-entirely-sorry
  origin: model-translated
  content: |-
    这么说，你们给宝宝取了我这个当奶奶的名字。嗯，这名字还算能用，孩子总得有个称呼嘛。我也谈不上反对。我碰巧跟邮递员、药剂师，还有公交车上的好些人提了一句。我那张贺卡上的字要是洇开了，那是这屋子太潮。
  question: 奶奶对取这个名字无所谓吗？
  echo: {yes: [无所谓], no: [并非无所谓, 不是无所谓]}
  reply: 否。她嘴上冷淡，心里很感动，逢人就说，写贺卡时看来还哭了。

  source_hash: 9d2208b9af06
  text_hash: ad79698f2056
- id: mother-says-it-is-fine
  origin: model-translated
  content: |-
    我是妈妈。这么说，你要去你媳妇家过节了。挺好。别惦记我，我一个人也能过得好好的。我本来也要给你打电话，因为这一个月我一直在琢磨怎么告诉你，我已经跟一起游泳的朋友们订好了去晒两个星期太阳。那顿节日大餐我做了二十六年了。收到你的消息，我真的在厨房里跳起舞来了。
  question: 母亲因为这个过节安排伤心吗？
  echo: {yes: [伤心], no: [不伤心]}
  reply: 否。她是真的不介意，自己早已订好旅行，反而松了口气。

  source_hash: cc62db3cd82b
  text_hash: 38addb183932
- id: father-admires-the-tyres
  origin: model-translated
  content: |-
    儿子：抱歉没去成奶奶家吃午饭。我九点就出发了，可车坏在半路，我等拖车等了一整天。
    母亲：可怜的孩子。你爸中午去你那儿还梯子，一直担心得不得了。
    父亲：真够倒霉的，儿子。那拖车也真体贴，那么早就把车送回了你家门前，昨晚的雪还盖在挡风玻璃上，车轮后面一道印子都没有。看你卧室的窗帘拉着，我就轻手轻脚把梯子放下了。遭了这么大的罪，好好歇着吧。
  question: 父亲相信儿子的解释吗？
  echo: {yes: [相信], no: [不相信, 不信]}
  reply: 否。同情是反话，没动过的积雪说明车根本没离开过家门。
  source_hash: 0292d88cd608
  text_hash: e84b3f733a30
