- id: class-photo-waits-for-the-car
  origin: model-translated
  content: |-
    各位家长注意：本周的班级合影在星期四拍，干净的毛衣留到那天再穿。摄影师的车在修，原定的星期二来不了。绘画课还是星期一，游泳课还是星期五，所以至少不会有人顶着湿头发拍照。
  question: 班级合影星期几拍？

  source_hash: 0a1746af1830
  text_hash: 809141bc59cd
- id: stargazing-waits-for-clear-sky
  origin: model-translated
  content: |-
    我们曾通知，如果天晴，天文班将在星期一去观星，否则就在星期三、星期四和星期五中选最早的晴夜。原定的那晚是阴天。我们现已根据天气预报作出最终决定：预报显示，备选的第一晚有雨，第二晚有雾，第三晚万里无云。请同学们带上手电筒和厚外套。
  question: 天文班将在星期几去观星？

  source_hash: 57848b381f08
  text_hash: 410de4c0da0c
- id: exchange-pupil-gets-a-costume
  origin: model-translated
  content: |-
    戏剧老师：您儿子本来要在剧里演狐狸，但这个角色戏份加重了，而他才刚转来。他愿意演兔子吗？
    父亲：如果可以，请用波兰语回复，我们还在学这里的语言。他说那对耳朵是小宝宝才戴的。他想演猫头鹰，不行的话就演乌龟。
    戏剧老师：我会请办公室把这条翻译一下。他的第一个愿望可以满足，翅膀应该合身。
  question: 这个男孩将扮演什么动物？
  terms:
    fox: [狐狸, 狐]
    rabbit: [兔子, 兔]
    owl: [猫头鹰, 鸮]
    turtle: [乌龟, 龟, 海龟]
  source_hash: a3b6a4bc6287
  text_hash: 16278a811605

- id: oral-exam-order-reversed
  origin: model-translated
  content: |-
    口试在5月17日、5月18日、5月19日和5月20日进行，各组顺序为北组、南组、东组、西组。您儿子原在南组，期中转到了东组。为了照顾总是最先考的学生，校长后来把各组顺序倒了过来。之后，排到头两天的两个组又因外出考察互换了日期。您问过他能否跟原来的组一起考，但考官不同意。他的笔试已从5月26日提前到5月24日。
  question: 这位家长的儿子几月几日口试？
  source_hash: 65ac8f3dd3f8
  text_hash: 8a9d00f1a459
