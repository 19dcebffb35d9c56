- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    衷心感谢这家干洗店。我送去一件沾了一小块污渍的羊毛大衣，付了全款，取回来一件我六岁侄子穿着正合身的大衣。那块污渍倒是被精心保留了下来。真是好手艺。
  question: 这位顾客生干洗店的气吗？
  echo: {yes: [生气], no: [不生气, 没生气]}
  reply: 是。感谢是反话，大衣被洗缩水了，污渍却还在。

  source_hash: 5ba3733a0683
  text_hash: 8921c557cdd9
- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    店员：橄榄园主来信了：“因为歉收，我们的价格要上涨五分之一。请用意大利语确认订单，平时做翻译的我儿子出门了。”批发商的油还是原价。
    店主：五分之一！这个老强盗。我真想从此一滴都不买他的。批发商的油也好得很，拿来抹门轴正合适。把词典找出来，照老规矩写四十桶，别替我向他问好。
  question: 店主会继续向橄榄园主进货吗？
  echo: {yes: [会], no: [不会]}
  reply: 是。店主虽抱怨涨价，却照旧订了四十桶，还挖苦更便宜的油。

  source_hash: aecece37a5d6
  text_hash: c466ba50282e
- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    区域经理：收银台的钱又少了。店长说是新来的收银员干的。
    会计：说得太对了。真是难得的犯罪天才。星期二她躺在牙医的椅子上都能把钱偷走，我们雇她之前的那个月还偷了两回。至于店长，那是绝对清白的。每次出事都赶上他一个人锁门，纯属运气不好；他总在我看到之前就把小票带回家，也纯属工作勤恳。
  question: 会计怀疑店长吗？
  echo: {yes: [怀疑], no: [不怀疑]}
  reply: 是。替店长辩护是反话，钱只在他独自锁门时短少，小票也被他带走。

  source_hash: a2245946ed9d
  text_hash: 7cf95d393255
- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    学徒：那个布商卖给我们的纯羊毛料子，熨斗一烫就化了。他肯定早就知道。
    裁缝：哎哟，可怜的老实人，他怎么可能知道呢？他入行才三十年嘛。我看是厂家骗了他。
    学徒：就是。我要让大家都知道他是什么人。
    裁缝：去之前你先想想，是谁用同一匹料子给亲生女儿做了过冬的大衣，又是谁今天早上六点拿着支票上门来提醒我们。我入行四十年了，当初摸着那块料子，还说是我见过最好的。
  question: 裁缝认为布商是故意骗他们的吗？
  echo: {yes: [认为], no: [不认为]}
  reply: 否。裁缝是真心替布商说话，布商自己也用了这料子，还主动提醒并准备退钱。
  source_hash: a807f9f1eeaf
  text_hash: 82c11785dcf7
