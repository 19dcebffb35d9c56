- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    书记员回顾说，市场摊位许可证的申请原定于3月6日截止。由于表格印晚了，委员会在上次会议上将期限延至3月19日。商户代表提议再延至4月9日，数名委员发言表示大力支持。该动议未获多数票。许可证将自4月23日起发放。
  question: 申请摊位许可证的截止日期是哪天？
  source_hash: b22173e5fdfe
  text_hash: 90faa6745175
