- id: physio-steals-the-excuse
  origin: model-translated
  content: |-
    致我的理疗师：
    我要投诉。多年来，我靠着腰疼，买了东西不用拎，参加婚礼不用跳舞。在您这儿做了八次治疗，腰不疼了，我的借口也没了。星期六我被人拉着一直跳到半夜。随信附上巧克力一盒，作为对您的惩罚，请收下。
  question: 这位患者对治疗感到失望吗？
  echo: {yes: [失望], no: [不失望]}
  reply: 否。投诉只是玩笑，患者的腰已经不疼了，还送巧克力表示感谢。

  source_hash: 530e6b715752
  text_hash: 79e7303d192b
- id: pharmacist-and-the-decimal
  origin: model-translated
  content: |-
    大夫，下午好，我是药房的。难得见到这么清楚的字迹，真好。那个婴儿的处方有个小小的问题：小数点好像往右挪了一位，这恐怕不算太理想。我已经把那瓶药锁起来了，还让助手跑着去追孩子的父母，怕他们家里还有这种药。您有空时回个电话。我就守在电话旁，必要的话守一整夜。
  question: 药剂师认为这个错误严重吗？
  echo: {yes: [严重], no: [不严重]}
  reply: 是。话虽说得轻，药剂师却锁起了药，派人去追家长，还准备整夜等电话。

  source_hash: 46d22ed18f16
  text_hash: b546739b6cf3
- id: surgeon-who-did-nothing
  origin: model-translated
  content: |-
    我赶了五个小时的路去看这位著名的外科医生，得到了什么呢？十分钟，朝我的鞋瞥了一眼，外加一句建议：买双宽点的。天才啊。另外两家诊所早就提出给我做手术，再让我拄三个月拐，可我哪用得着那么多关照呢？开车送我去的姐姐至今还说我们被宰了，见谁跟谁说。上星期爬山，每回我停下来等她赶上，她都有工夫再说一遍。
  question: 评论者认为这位医生的建议好吗？
  echo: {yes: [好], no: [不好]}
  reply: 是。称赞是真心的，评论者免了手术，如今爬山比姐姐还快。
  source_hash: de1c77f80ac3
  text_hash: a2d59ddb65fc
