- id: class-pet-without-sneezes
  origin: model-translated
  content: |-
    各位家长：我们班要养的宠物定为乌龟。孩子们原本投票选了兔子，可后来发现有几个孩子一碰到绒毛就打喷嚏。养殖户本该星期三来，后来要求改到星期一，我们已经同意了。家里有多余的生菜叶，欢迎带来。
  question: 班里要养什么动物，养殖户星期几来？
  terms:
    tortoise: [乌龟, 龟]
    rabbit: [兔子, 兔]
  reply: 班里要养乌龟，养殖户星期一来。

  source_hash: 7bd27fc9416b
  text_hash: 40a94f0ee839
- id: shy-pupil-plays-the-owl
  origin: model-translated
  content: |-
    家长您好：在春季话剧里，您的儿子起初分到的角色是狼，可低吼让他嗓子疼。他已经高高兴兴地接下了猫头鹰的角色。中间他还演过一周青蛙，所以请别再缝绿色的东西了。他的戏服需要在4月16日前交来，而不是上封信说的4月22日，因为摄影师要提前来。
  question: 男孩将扮演什么动物，戏服要在几月几日前交？
  terms:
    owl: [猫头鹰, 鸮]
    wolf: [狼]
    frog: [青蛙, 蛙, 蛤蟆]
  reply: 男孩将扮演猫头鹰，戏服要在4月16日前交。

  source_hash: 9e7699c36fc5
  text_hash: 3b0e8027bb0a
- id: science-fair-vote-recounted
  origin: model-translated
  content: |-
    班里原计划为科技展做一座火山，12月3日上交。后来重新投票，以投票结果为准，风车以一票之差胜过潜水艇。随后记录员发现三张漏计的选票，全是投给落败一方的，于是把结果改了过来。老师判定其中两张为重复票，予以作废，并提醒大家，平票时选造价较低的模型，也就是不需要水箱的那个。她把期限延长到12月7日。她后来写在黑板上的12月15日是笔误，已经擦掉了。
  question: 班里将做哪个模型，几月几日上交？
  terms:
    windmill: [风车, 风力磨坊]
    volcano: [火山]
    submarine: [潜水艇, 潜艇]
  reply: 班里将做风车模型，12月7日上交。
  source_hash: 458e173b148a
  text_hash: 9d1d1da8be8c
