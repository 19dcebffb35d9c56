- id: hip-patient-gets-a-cane
  origin: model-translated
  content: |-
    您好，这里是理疗科前台。您的髋部恢复得很好，所以我们改借给您一根手杖，不用之前说的双拐了。您可以星期二来取。我知道原先说的是星期五，不过那天库房要刷漆，不开门。
  question: 患者将借用什么，星期几可以去取？
  terms:
    cane: [手杖, 拐杖, 拐棍]
    crutches: [双拐, 腋拐, 腋杖]
  reply: 患者将借用一根手杖，星期二可以去取。

  source_hash: a15d8c6f39a6
  text_hash: d425b1b0a942
- id: surgeon-starts-with-the-shoulder
  origin: model-translated
  content: |-
    尊敬的患者：医生看过您的片子后，决定为您的肩膀做手术，并取消了膝盖手术的计划。手术已从星期一改到星期三。您曾询问能否安排在星期四，以便女儿开车接送；很遗憾，那天手术室已经排满。我们很乐意安排车辆送您回家。
  question: 手术做的是哪个部位，在星期几？
  terms:
    shoulder: [肩膀, 肩]
    knee: [膝盖, 膝]
  reply: 患者将在星期三做肩膀手术。

  source_hash: 993e1c3091df
  text_hash: 5ce90e83fa41
- id: ward-supper-for-the-right-bed
  origin: model-translated
  content: |-
    厨房，说一下今天的晚餐。靠窗的床位登记的是鱼，傍晚6:30送。靠门床位的那位女士登记的是米饭。她的餐盘定在下午5:20送上来。后来我让你们晚上7:10给靠窗的床位送扁豆。这条取消，我当时看的是上周的单子。真正的新情况是，两位女士互换了床位，现在靠窗的那位是为了光线好才挪过去的。餐食和时间跟人走，不跟床走。她想改成邻床那个晚一些的时间，但她吃的药不允许。
  question: 现在靠窗的患者晚餐吃什么，几点吃？
  terms:
    rice: [米饭, 大米, 白饭, 抓饭]
    fish: [鱼]
    lentils: [扁豆]
  reply: 现在靠窗的患者下午5:20吃米饭。
  source_hash: 74ee853f086c
  text_hash: a5c57b505f0f
