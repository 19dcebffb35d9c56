- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    书记员回顾说，市场摊位许可证的申请原定于3月6日截止。由于表格印晚了，委员会在上次会议上将期限延至3月19日。商户代表提议再延至4月9日，数名委员发言表示大力支持。该动议未获多数票。许可证将自4月23日起发放。
  question: 申请摊位许可证的截止日期是哪天？
  source_hash: b22173e5fdfe
  text_hash: 90faa6745175

- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    护照窗口星期一至星期五对外办公。多年来，窗口每逢星期二延长办公时间，但这天晚上现需用于员工培训。即日起，延时服务改在星期四，上班时间无法前来的市民可届时办理。
  question: 护照窗口现在星期几延长办公时间？

  source_hash: ee1bfad7c155
  text_hash: 062d49f5dbd0
- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    关于您停车罚款的决定书落款为11月3日，于11月5日寄出。申诉最迟须在您收到完整决定书的十天后送达本处。您于11月8日签收了信件，但反映其中缺了一页，情况属实。我们于11月11日寄出该页，您在两天后签收。您11月17日领取的全文只是副本，期限不因此重新起算。您申请延期至11月30日，我们也无法批准。周末和节假日照常计入。
  question: 申诉最迟须在几月几日送达该处才不算逾期？
  source_hash: 2585afe63c34
  text_hash: 53624efc9696
