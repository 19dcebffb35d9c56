- id: discarded-drafts-get-a-new-home
  origin: model-translated
  content: |-
    版本说明。此前点击“舍弃”后，草稿会进入“归档”文件夹。改版后，草稿将直接进入“回收站”，在那里可以用“恢复”按钮找回。我们曾宣布这项改动于5月3日上线，但账号迁移进度落后。新功能改为5月17日在“设置”中开放。
  question: 舍弃的草稿将进入哪个文件夹，从哪个日期开始？
  terms:
    trash: [回收站, 垃圾箱, 垃圾桶, 废纸篓, 垃圾篓, 垃圾文件夹]
    archive: [归档, 存档, 档案]
  reply: 舍弃的草稿将在5月17日起进入回收站。

  source_hash: 7989232ce0b5
  text_hash: 248b24f4ee02
- id: server-crash-pays-out-a-shield
  core: false
  difficulty: hard
  phenomenon: repeated_change
  setting: software
  text_type: release_notes
  origin: model-written
  content: |-
    【热更新公告】炸服补偿方案来了！原定全服发放一把传说级宝剑，因数值超模，策划一度换成了斧头。看完评论区我们连夜滑跪，最终改为盾牌，自带“霸体”词条，不占卡池保底。补偿原定星期四到账。因版本还在提审，顺延到星期六，请在“邮件”里点“一键领取”。
  question: 玩家最终会得到什么装备作为补偿，星期几到账？
  answer: [term: shield, weekday: sat]
  wrong: [term: sword, term: axe, weekday: thu]
  terms:
    shield: [盾牌, 盾, 护盾]
    sword: [宝剑, 剑]
    axe: [斧头, 斧, 斧子]
  reply: 玩家将在星期六得到一面盾牌作为补偿。
