- id: pickup-point-is-full
  origin: model-translated
  content: |-
    物流状态：“派送中”。您的包裹原定星期二放到街角的药店，但该自提点已满。我们会把它放到广场上的书店，就在门口的柜台。星期五状态变为“待取件”后即可领取。请带上凭条。
  question: 包裹可以在哪家店、星期几领取？
  terms:
    bookshop: [书店, 书局, 书屋, 书铺]
    pharmacy: [药店, 药房, 药局]
  reply: 包裹可以在星期五到书店领取。
  source_hash: b2216a722593
  text_hash: 6c2dbb841192
