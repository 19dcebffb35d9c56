- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    您的收据上写明衣柜将于10月8日送达。很遗憾，镜面柜门到货时已经开裂，供应商答应10月13日送来新的，随后又推迟了四天。我们会在柜门到店的三天后送货，按自然日计算。您问过能否在10月15日先送柜体、之后再装门，但我们的安装师傅只送整件家具。今天上午供应商确认，柜门会比其改后的日期早一天到店。您的床头柜不受影响，仍于10月11日送达。
  question: 衣柜将在几月几日送达？
  source_hash: 8a0f1dbcbed9
  text_hash: b19f870af5bf

- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    您好，我是修鞋店的，说一下您2月3日送来的那双靴子。单子上写的是2月9日修好，可厂家发错了鞋底，我只好重新订。实在抱歉。您2月17日就可以来取了，我再送您一副新鞋带。
  question: 靴子几月几日能修好？

  source_hash: da2eead94b46
  text_hash: 9abadaa1d2f3
- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    给三星。这款沙发我订的是灰色，一个月后才被告知那种面料停产了。我将就着选了黄色，送来的却是红色。说句公道话，经理亲自上门，叫人把它拉走，还让我重新挑。上周送到的绿色这张坐着很舒服，我就留下了。
  question: 评价者现在的沙发是什么颜色？
  terms:
    grey: [灰色, 灰]
    yellow: [黄色, 黄]
    red: [红色, 红]
    green: [绿色, 绿]
  source_hash: eadf65d324ca
  text_hash: aafbe077f0ba
