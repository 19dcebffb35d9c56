- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    港务处：因风力过大，您前往海岛的渡轮将于星期三11:25开船，而不是星期一8:15。
    港务处：更正：刚才的消息应为星期四9:50。
    乘客：码头的告示牌上写着星期六16:40，是我们这班吗？
    港务处：那是返程的船。不过，我们的更正只对了一半。最初通知改期时说的那个日子本不该动，但更正后的钟点仍然有效。造成混乱，十分抱歉。
  question: 开往海岛的渡轮哪天几点开船？
  source_hash: 68cc990243c1
  text_hash: c10a2cfd5292

- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    乘坐夜班车前往海滨的旅客请注意：您车票上印的C4站台因重铺路面已关闭。请携带行李前往A17站台，司机将在那里为您检票。请勿在A12站台排队，那里停靠机场班车；也不要去D9站台，那里只供下客。
  question: 开往海滨的夜班车从哪个站台发车？

  source_hash: 663b490d061e
  text_hash: 6a0921b57b85
- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    大家好，山间小屋终于回信了，我原先订的是7月14日住一晚。管理员写道：“暴风雨掀掉了部分屋顶，所以我把你们改到了7月21日。如果实在不行，7月28日也有床位。请用瑞典语回复，因为负责预订的同事只看得懂瑞典语。”我已经告诉他们，这两个日期中的第一个我们没问题。请大家在6月30日前把各自的钱给我。
  question: 这群人将在几月几日入住山间小屋？
  source_hash: 95f8b22727e2
  text_hash: 97313232cff4
