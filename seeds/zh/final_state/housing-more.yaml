- id: flat-viewing-after-the-nap
  origin: model-translated
  content: |-
    您好，我是租房中介。我们本来说好今天下午2:00看房，但现在的租客上夜班，让我们下午4:30之前别按门铃。我前面还有一位客户，所以咱们下午5:15在楼门口见。请带上身份证件。
  question: 几点看房？

  source_hash: '300e70529036'
  text_hash: 4c7f23a9b9de
- id: two-meters-two-readers
  origin: model-translated
  content: |-
    管理员：燃气表星期二上午8:30抄，电表星期四下午1:15抄。
    租户：我下午从来不在家，那个能改吗？
    管理员：他们星期五早上7:45可以来。
    租户：太好了。另一个能不能也那时候来？
    管理员：不好意思，不是同一家公司。他们唯一的备选时间是星期三下午3:00。
    租户：那就别改了，理由同上。
  question: 燃气表将在星期几的几点抄？

  source_hash: 893e80b8069b
  text_hash: 2c86b025b412
- id: rent-offer-lapses-unsigned
  origin: model-translated
  content: |-
    今年春天我们通知您，月租将由780欧元涨至840欧元。您提出800欧元。我们给出815欧元，条件是您在上月底前签订更长期的租约。您按时寄回了租约，却划掉了租期条款，我们当即告知这不能视为接受。该报价现已失效，我们的通知随之生效。您在银行设定的815欧元自动转账应予修改。前台提到的865欧元含一个车位，而您并未租用车位。
  question: 今后这位租户的月租是多少欧元？
  source_hash: c52f7d65607e
  text_hash: 46361bc32bdc
