- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    我知道我答应过给爷爷做草莓蛋糕，可市场上的都发霉了，樱桃又贵得吓人。后来邻居拎来一袋自家树上结的柠檬，我就改用这个了。蛋糕正晾着呢。你能带些蜡烛来吗？
  question: 爷爷的蛋糕里放的是哪种水果？
  terms:
    strawberry: [草莓, 士多啤梨]
    cherry: [樱桃, 车厘子]
    lemon: [柠檬]
  source_hash: 45bad68226d2
  text_hash: 47843fedeab6

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    是我，别开免提。给她过生日的滑板车已经不在车库了，因为她跑进去找过溜冰鞋。我把它搬到了地下室，可那儿太潮，纸箱都开始发软。你妈说放阳台试试，好像孩子从来不往窗外看似的。所以我刚把它扛上了阁楼，就我这腰，再也不挪了。
  question: 滑板车现在藏在哪里？
  terms:
    garage: [车库, 车房]
    cellar: [地下室, 地窖]
    balcony: [阳台, 露台]
    attic: [阁楼, 顶楼]
  source_hash: 370c3586a50f
  text_hash: 11ebf921411b

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    姐姐：结婚纪念日的午餐订在6月6日。
    弟弟：那天我在国外。我打电话改到6月13日了。
    姐姐：我没看到这条，在你之后又打电话改到了6月27日。
    弟弟：餐厅刚来电话，都被弄糊涂了。他们保留了我改的，把你的当成了另一拨客人。我让他们把我的取消。
    姐姐：糟了。我一分钟前刚让他们把我的取消。
    妈妈：他们两个都照办了，那两桌也被别人订走了。我订了仅剩的一桌，在6月20日，谁都不许再给他们打电话。
    弟弟：能不能问问最早那天？我不出国了。
    妈妈：我刚才怎么说的？
  question: 结婚纪念日的午餐在几月几日？
  source_hash: 05483c349ab9
  text_hash: 5c21be158e3a
