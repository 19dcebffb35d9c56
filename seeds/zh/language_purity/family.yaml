- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    还是我，你姑姑，说说拍全家福的事。海滩就别想了，爷爷的轮椅会陷进沙子里。后来我们定在桥上，可那儿搭满了脚手架，所以改到喷泉旁边拍。摄影师还把时间从上午10:30挪到了下午5:15，那会儿光线更柔和。把衬衫熨一熨，再给双胞胎带把梳子。
  question: 全家福将在哪里拍，几点拍？
  terms:
    fountain: [喷泉, 喷水池]
    beach: [海滩, 沙滩, 海边]
    bridge: [桥]
  reply: 全家福将于下午5:15在喷泉旁边拍。
  source_hash: 83cfb908fa1f
  text_hash: 1eee4171adf7

- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    宝贝，生日晚饭改到星期日了，原本定的星期六你哥哥要上班。我答应过给你做羊肉，可肉铺里没有像样的，所以我打算烤只鸭子。空着肚子来，顺便把我那口大锅带回来。
  question: 生日晚饭要烤的是什么，这顿晚饭定在星期几？
  terms:
    duck: [鸭子, 鸭]
    lamb: [羊肉, 羊]
  reply: 生日晚饭在星期日，要烤一只鸭子。

  source_hash: 8cf97e584ea5
  text_hash: 0c0e0eb96e72
- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    我们几个表亲本来商量好，结婚礼物送镜子，每人出60欧元。后来改选摇篮，每人出75欧元，还定了条规矩：要是已有亲戚买了这个，我们就送书柜，每人在这个份额上再加10欧元。姨妈发誓说她什么也没买，我差点就下单了。原来她是在抠字眼：是她丈夫买的，就藏在他们家车库里，连底下用来摇晃的弧形小底脚都装好了。他提出去退货，我们坚决不肯。最小的表弟想改回最初的份额，被大家投票否决了。
  question: 表亲们将送什么，每人出多少钱？
  terms:
    bookcase: [书柜, 书架, 书橱]
    mirror: [镜子, 镜]
    cradle: [摇篮, 婴儿床]
  reply: 表亲们将送一个书柜，每人出85欧元。
  source_hash: 986a7b776083
  text_hash: 1fed7bc2137a
