- id: volcano-costume-by-morning
  origin: model-translated
  content: |-
    班主任老师：
    您真是太周到了，晚上九点通知我们每个孩子明早都要穿一套火山造型的服装。跟所有家长一样，我家门厅里常年备着一套。我也正发愁，平时浪费在睡觉上的那几个小时该拿来干什么。
  question: 这位家长是在批评老师吗？
  echo: {yes: [在批评], no: [没批评, 没有批评]}
  reply: 是。感谢是反话，其实是在抱怨服装通知得太晚。

  source_hash: 135183ba4783
  text_hash: 8ac1fb227349
- id: deadline-is-sacred-on-monday
  origin: model-translated
  content: |-
    我从不批准延期。二十年来我每堂课都这么讲，而且住处被淹甚至算不上我这星期听到的最好的理由。截止时间是星期五中午，雷打不动。碰巧的是，我要到下星期三早上才会清理收件筐，而且我向来看不出一篇论文在里面放了多久。把你的书晾干吧。
  question: 老师是在给这名学生宽限时间吗？
  echo: {yes: [给了, 宽限了], no: [没给, 没有给]}
  reply: 是。老师表面上不准，却暗示下星期三早上之前交的论文都算按时。

  source_hash: dc4a00ca524c
  text_hash: 6988999d83a7
- id: bus-driver-is-punctual
  origin: model-translated
  content: |-
    委员会审议了校车司机的续约问题。校长说：“他这个人，我能说什么呢？他准时。他不喝酒。车很干净，他也从没撞过什么。”有人问她是不是真的只能说出这些好话，她回答说，此前换过四个司机，这几条一条都做不到，这份工作要的也就是这些，她宁可给他加薪也不愿失去他。
  question: 校长对这位司机评价高吗？
  echo: {yes: [高, 很高], no: [不高]}
  reply: 是。朴素的称赞涵盖了她对司机的全部要求，她还愿意加薪留人。

  source_hash: 511c7c78ddff
  text_hash: 46dd00b3a5d0
- id: whose-answers-were-copied
  origin: model-translated
  content: |-
    各位同事，我哪敢替一个在我的考试里从没及格过的男生辩护，更不敢怀疑我们的尖子生，虽然她的卷子和他的一行不差。当然是差生抄好学生。我只是纳闷：为什么他的卷面上满是涂改，一步步通向每个答案，而她的却那么干净漂亮？他坐在前一排，是怎么看到她的桌面的？还有，他有个7写得潦草，看着像1，为什么她在那里写的是1，最后的总数却还跟他一样？
  question: 这位老师认为抄袭的是那名尖子生吗？
  echo: {yes: [认为], no: [不认为]}
  reply: 是。反问都指向她：男生有演算过程且坐在前排，她还照抄了看错的数字。

  source_hash: 1c3ec8e6d1c4
  text_hash: 125a422d2fd4
- id: piano-teacher-lets-go
  origin: model-translated
  content: |-
    您的女儿实在太有天分，我教不了了，我觉得她跟别的老师会更有出息。我知道这话听起来像什么，打发那些咬过我的孩子时，我写的也是这几句。从下个月起，她星期四的那一个小时就空出来了，我真不知道该拿它做什么。我当年的教授一年只收一个学生，在我写了第四封信之后，他答应听她弹一次。如果学费有困难，就把账单寄给我，别告诉她。
  question: 老师是在用恭维话打发一个不想要的学生吗？
  echo: {yes: [在打发], no: [没打发, 没有打发]}
  reply: 否。称赞是真心的，老师极力为她争取到试奏机会，还愿意代付学费。
  source_hash: 703a13966d47
  text_hash: e0fa59a6986e
