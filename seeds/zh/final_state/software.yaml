- id: dawn-alarm-needs-a-louder-sound
  origin: model-translated
  content: |-
    封斋饭闹钟更新内容
    - 默认提示音原来是鸟叫声，后来换成了雨声，结果大家留言说听着睡得更沉了😴
    - 测试版里试过铃铛，可是吓到了孩子，已经撤下。
    - 从这个版本起，叫醒大家的是鼓声，就像从前的老街巷那样。
    - 以前的提示音仍可在“设置”里选用。
  question: 闹钟现在的默认声音是什么？
  terms:
    drum: [鼓声, 鼓]
    birds: [鸟叫声, 鸟, 鸟鸣]
    rain: [雨声, 雨]
    bell: [铃铛, 钟声]
  source_hash: 2438fe37af0b
  text_hash: a3d4b7eb140f

- id: unread-icon-changes-back
  origin: model-translated
  content: |-
    本版本更新内容
    - 未读消息图标自上线以来一直是绿色，上个版本我们把它改成了紫色。
    - 很多用户反映这样很难看清，因此我们撤销这项改动。
    - 外泄截图里的灰色只是内部测试。
    - 修复了添加照片时闪退的问题。
  question: 未读消息图标现在是什么颜色？
  terms:
    green: [绿色, 绿]
    purple: [紫色, 紫]
    grey: [灰色, 灰]
  source_hash: acbc7a8af684
  text_hash: 3d0004d57590

- id: weekly-report-reminder-comes-sooner
  core: false
  difficulty: easy
  phenomenon: simple_update
  setting: software
  text_type: release_notes
  origin: model-written
  content: |-
    本次更新
    - 周报提醒改到星期五推送。以前是星期日，不少用户吐槽休息日还被催，我们听劝了。
    - 考勤汇总照旧在星期三生成，不受影响。
    - 修复了人在工位却提示“不在打卡范围”的问题。
    - 优化了若干体验，程序员又掉了几根头发。
  question: 更新后，周报提醒在星期几推送？
  answer: [weekday: fri]
  wrong: [weekday: sun, weekday: wed]
