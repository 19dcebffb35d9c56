- id: dentist-would-love-to
  origin: model-translated
  content: |-
    您好，这里是牙科诊所，来电是关于您的建档申请。我们非常乐意为您服务，您的邻居这样夸我们，也让我们很感动。我们的名额从春天起就满了，看样子今后几年都是如此。听说车站旁边那家诊所很不错。祝您和您的牙齿一切安好。
  question: 诊所接收这位新患者吗？
  echo: {yes: [接收], no: [不接收]}
  reply: 否。话虽客气，诊所的名额已满，还推荐了另一家诊所。

  source_hash: 1c38b5a6bba2
  text_hash: 6c8c35f74c4c
- id: bracelet-gets-the-credit
  origin: model-translated
  content: |-
    您的感染好了，真是好消息，全靠那只铜手镯！您戴了六个星期毫无起色，原来它是在悄悄积蓄力量。然后它出手了，恰好就在您开始吃我开的抗生素的第二天。我这就给医学期刊写信。在此期间，就当给我个面子，把药吃完吧。
  question: 医生相信是手镯治好了感染吗？
  echo: {yes: [相信], no: [不相信, 不信]}
  reply: 否。医生说的是反话，点明病情是吃了抗生素之后才好转的。

  source_hash: d4505aa9b5a6
  text_hash: 62c1bc4001a7
- id: night-nurse-says-the-word
  origin: model-translated
  content: |-
    夜班护士：趁他睡着，我赶紧说。最里面那张床的先生老在我身后看我的消息，又很容易受惊。所以我要是哪次写他状态好极了，你就马上过来。我要是抱怨他，那就一切正常。
    医生：明白。病房怎么样？
    夜班护士：最里面那位真难伺候，又要加枕头。
    医生：过了一个小时了，现在呢？我正准备躺一会儿。
    夜班护士：门边那位女士的填字游戏情况很糟。要枕头的那位朋友不再要东西了，很高兴告诉你，他状态好极了。睡个好觉！
  question: 护士希望医生现在过来吗？
  echo: {yes: [希望], no: [不希望]}
  reply: 是。关于最里面那位病人的好消息，正是两人约定的马上过来的暗号。

  source_hash: 7f8c71a7e827
  text_hash: 19067244367d
- id: radiologist-calls-it-nothing
  origin: model-translated
  content: |-
    患者的妻子：您说他片子上的阴影“多半没什么”，可接着就拿给三位同事看，还要留一份。医生怎么说话我是知道的。
    放射科医生：情况有点少见，换了我不会为它睡不着觉。我确实想让他这星期再来一趟，还请了教授到场。让他带上同一件衬衫。三十年来，我从没见过一口袋钓鱼铅坠能把一种病模仿得这么像，既然他第二张片子我看过了，干干净净，也该轮到学生们上一回当了。
  question: 放射科医生担心这位患者的健康吗？
  echo: {yes: [担心], no: [不担心]}
  reply: 否。安慰是实话，阴影是钓鱼铅坠造成的，再来一趟是为了教学。
  source_hash: ccbcf58be246
  text_hash: 764a0769344b
