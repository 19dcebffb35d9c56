- id: expense-claims-close-early
  origin: model-translated
  content: |-
    各位同事，请最迟于12月12日提交今年最后一批报销单。员工手册上写的是12月20日，但财务部正在更换软件，需要多留些时间。审核通过的款项照常于12月29日发放。
  question: 报销单最迟须在几月几日提交？

  source_hash: 881a5ea2347e
  text_hash: ade693f2e7c7
- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    团队讨论了每周的计划会。春季以前，该会一直在星期二召开。之后试过星期五，但那天半数员工居家办公；又试过星期一，但那时销售数据还没出来。设计师建议再试试星期三。其他人不想再折腾，会议决定恢复两次试行之前的安排。
  question: 今后计划会在星期几召开？

  source_hash: 813207f52229
  text_hash: 81a6328d0419
- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    主管：本周夜班安排是焊工星期一，木匠星期四，电工星期六，学徒星期日。
    焊工：我和木匠换班了。
    木匠：后来我又拿从他那儿换来的班跟电工换了。
    学徒：我跟焊工换了，接的是他在这些调换之后的那个班。
    主管：学徒那晚不能上班，她第二天早上有课。她的调换作废，其余有效。
    电工：那我的也能换回来吗？我姐姐不来了。
    木匠：抱歉，我演唱会的票都买好了。
  question: 木匠星期几上夜班？
  source_hash: f2bb63912c25
  text_hash: 2b50e0009ad3
