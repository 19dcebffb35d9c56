- id: tenant-gets-a-bathtub
  origin: model-translated
  content: |-
    租客您好：告诉您一个好消息，我要在您的卫生间装一个浴缸。签约时我提过的淋浴得另配一台新水泵才行。水管工扭伤了手腕，2月8日来不了。他将于2月17日上门，当天要停水到晚上。
  question: 公寓里将安装什么，水管工几月几日来？
  terms:
    bathtub: [浴缸, 浴盆, 澡盆]
    shower: [淋浴, 花洒]
  reply: 水管工将于2月17日来安装浴缸。

  source_hash: 32966fd5d1b5
  text_hash: fb97f7af16ff
- id: stairwell-colour-survives-a-motion
  origin: model-translated
  content: |-
    住户们确认楼梯间刷黄色，不用物业报价单上的灰色。顶楼住户动情地提议刷紫色，但无人附议。油漆工原先约在4月10日，现在可以4月3日开工，大家表示接受。一楼住户要求等到4月24日，未获同意。婴儿车须在开工前搬出门厅。
  question: 楼梯间将刷成什么颜色，油漆工几月几日开工？
  terms:
    yellow: [黄色, 黄]
    grey: [灰色]
    purple: [紫色]
  reply: 楼梯间将刷成黄色，油漆工4月3日开工。

  source_hash: f589194ce2fe
  text_hash: 9857c4057927
- id: silence-counts-as-consent-for-one
  origin: model-translated
  content: |-
    租客您好：按租约，车库归您使用，租金总额为690。我曾去信提议您改用棚屋。我还另行提议把租金调到720。租约规定，租金变更只要您一个月内不提异议即告生效，储物空间的变更则须您签字。您六个星期没有任何回音。昨天您来信反对调租，并附上了签好字的储物空间变更表，这份表没有期限。中介那份写着750的通函是误发给您的。
  question: 租客现在使用哪个储物空间，租金总额是多少？
  terms:
    shed: [棚屋, 棚, 小屋]
    garage: [车库]
  reply: 租客现在使用棚屋，租金总额是720。
  source_hash: eaa6186fede0
  text_hash: 80f42fa1b998
