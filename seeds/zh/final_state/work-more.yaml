- id: first-aid-course-needs-floor-space
  origin: model-translated
  content: |-
    报名急救课的人太多，B6室坐不下，而且培训老师嗓子哑了，星期三本来也上不了。课程现在改到星期五，在F8室进行。请穿不怕跪在地上的衣服。
  question: 急救课星期几在哪个房间上？

  source_hash: 014d79d400f4
  text_hash: b57c39162c0e
- id: chairs-and-tables-on-separate-vans
  origin: model-translated
  content: |-
    您好，我是家具租赁公司的，说一下贵公司员工大会的事。原定星期三给您送70把椅子和16张桌子。您同事来电话把椅子加到了85把，一辆车装不下，所以座椅随后在星期四送到。她还要求桌子改成20张，这没问题，桌子提前到星期二送。星期六我们来全部取回。
  question: 椅子将送来多少把，星期几送到？

  source_hash: e17a710301f1
  text_hash: e78ef5d310a0
- id: start-date-waits-for-notice
  origin: model-translated
  content: |-
    很高兴您接受了这个职位。录用通知上的入职日期是2月1日，但我们了解到，您现在的单位要求您工作到2月7日。为了搬家，您希望在那边的最后一天和这边的第一天之间空出整整三天，我们欣然同意。新员工欢迎午餐仍在2月18日。
  question: 这位新员工将在几月几日入职？

  source_hash: b6da1421764d
  text_hash: 07b9bbfe078f
- id: laptop-never-left-its-locker
  origin: model-translated
  content: |-
    你的笔记本电脑放在K14号柜，备用显示器放在K41号柜。昨天我写信说把笔记本挪到了M3，其实是我把两样东西说混了。今天早上我又说，技术员后来把M3和笔记本所在柜子里的东西对调了。他告诉我确实调过，但发现显示器放进去关不上门，又调了回来。之后他把M3里的东西拿到了P7。你钥匙的标签上写着K9，那只是钥匙的编号。
  question: 笔记本电脑现在在哪个柜子里？

  source_hash: 6018a487c3ea
  text_hash: ba655f04b021
- id: catalogue-counted-back-from-the-fair
  origin: model-translated
  content: |-
    展会9月24日开幕，不是宣传册上写的9月22日。产品目录必须在开幕前两天送到展馆。运输要三天，印刷厂从收到文件到发货要五天，都按自然日算。所以我原先请你9月14日交文件。不过，总监现在选了锁线装订，印刷厂要多花四天；她还批准改用快递，路上只要一天。印刷厂的加急服务本可再省三天，但她没同意。请在来得及的最后一天发送文件。
  question: 假定文件即发即到，应在几月几日把文件发给印刷厂？
  source_hash: 173be3426f67
  text_hash: 8f649261dec5
