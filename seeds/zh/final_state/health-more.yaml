- id: flu-jabs-across-the-road
  origin: model-translated
  content: |-
    今冬的流感疫苗在药店接种。我们寄出的信上写的是图书馆，但那里的暖气坏了，我们不想让大家挨冻等候。车可以停在博物馆后面，面包店还热心地为每位接种者免费提供一个小面包。
  question: 流感疫苗在哪里接种？
  terms:
    pharmacy: [药店, 药房, 药局]
    library: [图书馆, 图书室]
    museum: [博物馆, 博物院]
    bakery: [面包店, 面包房, 烘焙店, 面包坊]
  source_hash: 648898c1f98c
  text_hash: 92f69de649de

- id: cataract-date-third-time-lucky
  origin: model-translated
  content: |-
    尊敬的患者：很抱歉再次就您的眼部手术来信。手术最初定在9月16日，因主刀医生生病改到9月28日，又因手术室停用维修改到10月21日。您说过只要有人取消，您都愿意补上，现在正好空出一个名额。请于10月7日空腹到日间病房报到。
  question: 眼部手术将在几月几日进行？

  source_hash: ccc3af89d138
  text_hash: 3fcede27e73e
- id: pool-class-for-bad-backs
  origin: model-translated
  content: |-
    康复中心很棒，网站却一塌糊涂。网上列了两门腰背课：垫上课在星期一，泳池课在星期五。其实垫上课早就改到星期四了。泳池课没了救生员以后，说是要改到星期六，但根本没改成。我从夏天起每周都跟着他们在水里漂，一直是星期三，现在又能自己系鞋带了。
  question: 泳池里的腰背课在星期几上？

  source_hash: 94b578f5eb06
  text_hash: 6b6e8ae1b4a3
- id: physio-sessions-left-on-the-card
  origin: model-translated
  content: |-
    您的保险公司最初批准了12次理疗，后来把总数提高到18次。我们的记录显示已用10次。您提出其中包含了您取消的两次。及时取消的那一次已退回，另一次仍照常扣除。核查时我们还发现，您的两次水疗被记到了您妻子名下（即便如此她也还剩15次），现已转到您的账户，与其他理疗同样计次。您的医生申请追加6次，未获批准。您问到的首次评估从未计入，今后也不会计入。
  question: 这位患者还剩多少次理疗？
  source_hash: 59b6ae6c7ee1
  text_hash: 5c7d42ccdabb
