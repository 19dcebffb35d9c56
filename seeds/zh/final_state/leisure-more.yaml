- id: sketching-club-leaves-the-cliff
  origin: model-translated
  content: |-
    写生社的下一次外出活动定在城堡，时间是5月22日。由于悬崖小路封闭，原定5月15日的灯塔之行由此次活动取代。请自带折叠凳。完成的画作请于6月4日前上交，6月11日起在博物馆展出。
  question: 写生社下一次外出活动去哪里，在几月几日？
  terms:
    castle: [城堡, 古堡, 堡垒, 要塞]
    lighthouse: [灯塔]
    museum: [博物馆, 博物院]
  source_hash: fea47925fb82
  text_hash: 19f24cada53b

- id: dance-class-keeps-half-the-change
  origin: model-translated
  content: |-
    各位舞友：上个月我们把初级班从星期一18:30改到了星期三20:15。问卷结果非常明确：几乎人人都喜欢晚些开课，也几乎人人都讨厌新的上课日。从下周起，这次调整中不受欢迎的那一半撤销，其余保留。高级班仍在星期四19:00，交谊舞会仍在星期六21:00。
  question: 从下周起，初级班在星期几的几点上课？

  source_hash: e14ee0f556bd
  text_hash: 7749caea7280
- id: raffle-prizes-shuffle-upward
  origin: model-translated
  content: |-
    说一下游园会抽奖的事。奖品从高到低是自行车、相机、帐篷和望远镜，你的奖券是第三个抽出来的。后来发现第一张奖券根本没付钱，于是大家依次往前递补。昨晚我跟你说那张其实付过了，可我看的是第二张的存根。拿着那张券的女士刚来电话，说她是组委会成员的妻子，不能得奖，所以同样的事又来了一遍。你什么时候来领？
  question: 收信人得到的是哪件奖品？
  terms:
    bicycle: [自行车, 单车, 脚踏车]
    camera: [相机, 照相机]
    tent: [帐篷]
    telescope: [望远镜, 天文望远镜]
  source_hash: 84119f63f0cb
  text_hash: 93b215ed8433
