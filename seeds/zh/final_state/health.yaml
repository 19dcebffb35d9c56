- id: stitches-come-out-later
  origin: model-translated
  content: |-
    您好，这里是诊所，想跟您说一下拆线的事。原定星期二给您拆线，但医生希望伤口再多长一长，所以给您改约到了星期五。请保持纱布干燥，另外别忘了，我们星期三没有人接电话。
  question: 哪天拆线？
  source_hash: 5f7203cd5886
  text_hash: f335de3ae153
