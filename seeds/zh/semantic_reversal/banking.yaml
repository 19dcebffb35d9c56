- id: bank-app-protects-savings
  origin: model-translated
  content: |-
    ⭐⭐⭐⭐⭐ 这次更新真是太棒了。装上以后我省了好多钱，主要是因为我登不进去。我按指纹，它要密码；我输密码，它要指纹。我俩一来一回，一耗就是一下午。给团队点赞，真的，你们太出色了。明天我就把工资转到别的银行，免得老麻烦你们。
  question: 这位客户对这次更新满意吗？
  echo:
    yes: [满意]
    no: [不满意]
  reply: 否。这些夸奖是反话，客户登不进应用，还打算换银行。
  source_hash: 560cb2e14604
  text_hash: ea223f303b68
