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

- id: farm-trip-costs-less
  origin: model-translated
  content: |-
    各位家长：由于家长委员会的捐助，农场参观活动的费用现为每个孩子14欧元。同意书上写的22欧元请不必理会。陪同的成人每位9欧元，如需盒饭可另行预订，每份5欧元。
  question: 农场参观活动每个孩子的费用是多少欧元？

  source_hash: 3eadf3a7bc7f
  text_hash: 0099934686b5
- id: instrument-wishes-and-a-late-form
  origin: model-translated
  content: |-
    您女儿对学校出借乐器的志愿顺序是：小号、小提琴、长笛、鼓。我们按表格送达的先后，给每个孩子分配尚有剩余的最靠前志愿。她第一志愿的最后一件分给了一个男孩，他的表格盖章比她早一天，所以我们暂定给她第二志愿，后来发现那件有裂缝，又改成第三志愿。秘书现在查明，您女儿的表格盖章前在学校信箱里躺了三天，校长要求按实际送达时间重排名单。那个男孩的表格是当场交、当场盖章的。另外，开裂的乐器也修好了。
  question: 这位家长的女儿将分到哪种乐器？
  terms:
    trumpet: [小号, 喇叭]
    violin: [小提琴, 提琴]
    flute: [长笛, 笛子, 横笛]
    drum: [鼓, 架子鼓, 打击乐]
  source_hash: 32bc48f3b8f8
  text_hash: aa0f6390a396
