- id: stitches-come-out-later
  origin: model-translated
  content: |-
    您好，这里是诊所，想跟您说一下拆线的事。原定星期二给您拆线，但医生希望伤口再多长一长，所以给您改约到了星期五。请保持纱布干燥，另外别忘了，我们星期三没有人接电话。
  question: 哪天拆线？
  source_hash: 5f7203cd5886
  text_hash: f335de3ae153

- id: hygienist-keeps-her-slot
  origin: model-translated
  content: |-
    这里是牙科诊所。您约了星期六上午9:15找洁牙师，星期二下午4:20补牙。牙医临时要去培训，补牙现改到星期三下午1:40。为了让您少跑一趟，我们本想把洗牙紧接着排在下午2:25，但洁牙师那天已经约满了。
  question: 与洁牙师的预约安排在星期几，具体是几点？

  source_hash: efac9d815a67
  text_hash: bb7cfba28e43
- id: last-tablet-before-the-operation
  origin: model-translated
  content: |-
    这里是病房，跟您说一下抗凝药的事。之前让您星期一吃最后一片，好在星期五手术前整整停药三天。现在有两处变动。手术提前到了星期三；麻醉师说，从您的肾功能结果看，整整停药两天就够了。您可能收到过一条说要停四天的短信，但那针对的是您已经不吃的一种药。当然，手术当天也不能吃。验血仍在星期二。
  question: 患者手术前的最后一片药应在星期几吃？
  source_hash: 7a06320b4334
  text_hash: bafe11e9f7e9
