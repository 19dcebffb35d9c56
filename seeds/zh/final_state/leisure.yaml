- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    这趟鬼故事徒步游很不错，只是要提醒一句。宣传单上让大家在喷泉集合，但自从广场开挖以后，导游就改从桥上出发了，我们差点没赶上她。之后会路过博物馆，最后走到城堡脚下，吓得很过瘾。记得穿平底鞋。
  question: 鬼故事徒步游现在从哪里出发？
  terms:
    fountain: [喷泉, 喷水池]
    bridge: [桥, 大桥, 桥梁, 小桥]
    museum: [博物馆, 博物院]
    castle: [城堡, 古堡, 堡垒, 要塞]
  source_hash: eabbcacbb11c
  text_hash: 2b71c94e3a8f

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    陶艺老师：大家的碗1月16日烧制，请在1月12日前上好釉。
    陶艺老师：不好意思，烧制是在1月23日。我刚才看成儿童班的了。
    学员：那天工作室不是不开门吗？
    陶艺老师：还真是，我是照去年的日历抄的。现在我翻到正确的那页了，大家的碗1月26日进窑。
  question: 这些碗将在几月几日烧制？

  source_hash: 88b42509b54d
  text_hash: c64a3f591aaf
- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    您预订了4月10日的话剧和4月17日的音乐会，并交代我们，如演员有变，就把话剧票换到女主角出演的最早一场。她现已退出4月18日之前的所有场次。余下的场次在4月19日、4月22日、4月24日和4月29日。其中第一场后来取消了，第二场则一直安排由她的替补出演。另外，4月17日的演出推迟了十二天。我们已按您的交代办理，各场均有余票。
  question: 这位顾客的话剧票现在是几月几日的？
  source_hash: 59f86aa35a2f
  text_hash: 66b32c686a46
