- id: parcel-gets-a-second-attempt
  origin: model-translated
  content: |-
    📦 您的订单有更新
    星期一家中无人，我们没能送达。我们已安排星期四按同一路线再次派送。您在网站上申请改到星期六，但您的运费套餐只包含工作日，因此该申请已作废。本消息为自动发送。
  question: 再次派送是在星期几？
  source_hash: 311306be066d
  text_hash: ff2bebe7c803
