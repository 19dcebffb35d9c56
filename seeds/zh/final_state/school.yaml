- id: junior-choir-swaps-rooms
  origin: model-translated
  content: |-
    按本学期的安排表，低年级合唱团在图书馆排练，高年级合唱团在食堂排练。备考的学生提出意见后，学校让两个合唱团互换场地，双方都已照办。可这样一来书架间反而更吵了，所以高年级合唱团现已再迁往体育馆。无论接哪个合唱团的孩子，家长都请在院子里等候。
  question: 低年级合唱团现在在哪里排练？
  terms:
    canteen: [食堂, 餐厅, 饭堂, 饭厅]
    library: [图书馆, 图书室, 阅览室]
    gym: [体育馆, 健身房, 体操馆]
    courtyard: [院子, 庭院, 中庭, 操场]
  source_hash: a7067dd4be08
  text_hash: b669a62b7a53
