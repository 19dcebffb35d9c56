- id: aunt-comes-after-the-lambing
  origin: model-translated
  content: |-
    亲爱的侄女，谢谢你3月4日寄来的卡片。我本打算3月13日过去，可母羊今年产羔晚，我不能把你姑父一个人留下照看。你就等我3月27日带着奶酪到吧。我会住到4月5日，只要你不嫌我烦。
  question: 姑姑将在几月几日到？

  source_hash: bff5a2822d03
  text_hash: dbec00ad4ba5
- id: reunion-menu-stands-firm
  origin: model-translated
  content: |-
    家庭聚会最新消息。你应该记得，奶奶定的主菜是鱼。你叔叔这一周都在游说改吃羊肉，连肉铺的电话都打了。你表姐又提议折中一下，做蘑菇馅饼。奶奶和颜悦色地听他们俩说完，然后说厨房是她的。冰箱里的冷鸡肉是留着回程路上吃的，别动。
  question: 家庭聚会的主菜是什么？
  terms:
    fish: [鱼, 鱼肉]
    lamb: [羊肉, 羔羊, 羊]
    mushroom: [蘑菇, 菌菇, 香菇]
    chicken: [鸡肉, 鸡]
  source_hash: 2dc70048c2c3
  text_hash: aa398ed359c2

- id: voicemails-heard-in-the-wrong-order
  origin: model-translated
  content: |-
    爸爸留了三条语音，说哪天去乡下小屋接他，我的手机是从最新的一条开始放的。我先听到的是：“上一条不算，还按我在那之前说的日子。”接着是：“还是别星期四了，改星期六吧。”最后是：“星期二不行了，扫烟囱的要来，你晚两天再来。”你贴在冰箱上的条子写着星期日，可那是他再回那边的日子。我就照他的意思办。车能借我吗？
  question: 应该星期几去接父亲？

  source_hash: 348e94de392a
  text_hash: 84bd111a713b
- id: twins-lessons-mixed-up-by-grandma
  origin: model-translated
  content: |-
    妈，说一下下周接送龙凤胎的事。你单子上写的是女孩星期一游泳，男孩星期四下棋。活动的日子当时没错，但你把两个孩子写反了。后来，游泳馆把课改到了星期五。棋社本想改到星期六，可反对的家长太多，就改到了游泳馆原来那天的后一天。他星期三还要看牙，那个我来带。她没有别的安排。
  question: 女孩下周的活动在星期几？
  source_hash: 81900b56696b
  text_hash: 87616a529302
