- id: telescope-ruins-bedtime
  origin: model-translated
  content: |-
    小妹，看看你干的好事。你那架望远镜送来之前，我可是个早早睡觉的体面人。现在我在院子里一站就站到天亮，晚饭放凉了也不管，邻居们为了不听我讲月亮，见了我都绕着走。我的退休生活全让你给毁了。我已经又订了一个镜头，这笔账也得算在你头上。
  question: 哥哥喜欢这份礼物吗？
  echo: {yes: [喜欢], no: [不喜欢]}
  reply: 喜欢。他的抱怨只是玩笑，他整夜都在用望远镜，还又订了一个镜头。
  source_hash: e46013690ea3
  text_hash: 537465774a26
