- id: pottery-ambitions-shrink
  origin: model-translated
  content: |-
    老师很有耐心，适合手笨的人。我报名时想做茶壶，如今快完工的是一只盘子。中间有一个晚上我满怀希望，想把它做成花瓶，结果四壁塌了。烧制原定10月7日，后来推迟到10月14日。一度传说要到10月28日，不过工作室借到了一座窑，这事就不了了之了。我还会再报名。
  question: 评论者在做什么，几月几日烧制？
  terms:
    plate: [盘子, 盘, 碟]
    teapot: [茶壶]
    vase: [花瓶]
  reply: 评论者在做一只盘子，将于10月14日烧制。

  source_hash: 99e8d456a9b1
  text_hash: c47ca302148f
- id: stargazers-escape-the-floodlights
  origin: model-translated
  content: |-
    各位星友，流星观测改到星期日，因为星期五会是满天阴云。我们将在葡萄园架设器材，园主已经同意。原计划去的楼顶如今被体育场新装的探照灯照得通亮。这些都不影响入门讲座，讲座仍于星期四在图书馆举行。请带上毯子和红光手电。
  question: 流星观测将在哪里进行，星期几进行？
  terms:
    vineyard: [葡萄园, 葡萄庄园]
    roof: [楼顶, 屋顶, 天台]
  reply: 流星观测将于星期日在葡萄园进行。

  source_hash: 705ccb01d6cc
  text_hash: 4f896ab83d81
- id: book-club-turn-skips-the-host
  origin: model-translated
  content: |-
    我们读书会每两周聚一次，轮流读诗歌、小说和传记，顺序从不改变。下一次本来是3月9日，读传记。东道主得了流感，这次取消，到再下一次恢复。我起初写信说，这次的书直接顺延。创办人提醒我，取消的聚会轮次作废，她说得对。她还极力主张直接跳到她最爱的小说，但这一点规矩可不站在她那边。
  question: 读书会再聚时将讨论哪类书，几月几日聚？
  terms:
    poetry: [诗歌, 诗]
    biography: [传记]
    novel: [小说]
  reply: 读书会将于3月23日讨论诗歌。
  source_hash: dc02b631534a
  text_hash: a69d74a0e991
