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
