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

- id: bookshop-reopens-ahead-of-plan
  origin: model-translated
  content: |-
    本店将于9月8日重新开门迎接各位新老顾客！油漆工提前完工了，门头横幅上仍写着9月18日，请不必理会。8月24日闭店前预订的图书已放在收银台后面，我们会为您保留到9月30日。
  question: 这家店几月几日重新开门？
  source_hash: f00c7306038e
  text_hash: 7c4873a2c941

- id: coffee-grinder-from-the-maker
  origin: model-translated
  content: |-
    您的咖啡磨豆机原应于11月6日送达。我们催了厂家，其出口部回复如下：“这批货未通过检验，新的一批将于11月10日出厂。贵店顾客将在11月14日收到。我们的翻译正在休假，烦请用意大利语回复。”我们问过走加急能否11月12日送到，但他们没有这项服务。您在11月9日前可免费取消订单。
  question: 顾客将在几月几日收到咖啡磨豆机？
  source_hash: 151ff9a7e6bc
  text_hash: 33bf13bb83d0

- id: loyalty-gift-after-a-refund
  origin: model-translated
  content: |-
    本店周年赠品按扣除退款后的消费额确定：满300欧元送台灯，满200送毯子，满100送水壶，不足此数送雨伞。您的订单合计320欧元，所以我们答应送您最高一档。之后您退了150欧元的大衣，我们来信说您会降一档，那是我们算得太马虎。您还把靴子换成了便宜40欧元的一双，差价已退。最后，我们起初所说的总额中含一张50欧元的礼券，而礼券不计入消费。您的包裹今天发出。
  question: 这位顾客将收到哪件赠品？
  terms:
    lamp: [台灯, 灯, 灯具]
    blanket: [毯子, 毛毯, 毯]
    kettle: [水壶, 烧水壶, 电水壶]
    umbrella: [雨伞, 伞]
  source_hash: e0efe3a8ca9e
  text_hash: a5be67c6328b

- id: dress-fitting-stale-reminder
  origin: model-translated
  content: |-
    婚纱店：您的最后一次试衣已从8月5日改到8月12日。
    新娘：那天我不在。我能跟伴娘互换预约吗？
    婚纱店：她同意了，已经换好。
    婚纱店：温馨提醒：您的试衣时间是8月12日。
    婚纱店：请忽略刚才的自动提醒。您约的是8月16日。
    新娘：她那个不是比这晚吗？
    婚纱店：您说得对，我念成您母亲的了。伴娘原先约的是8月9日，不过早在你们互换之前，我们就把它改到了8月19日。
  question: 新娘的最后一次试衣在几月几日？
  source_hash: 4fa982758858
  text_hash: 5754a8c9bad5

- id: jars-for-the-market-branch
  origin: model-translated
  content: |-
    采购员：本月的蜂蜜订单是车站店96罐，市场店60罐。每家店另有48罐果酱。
    车站店店长：这么多蜂蜜我的货架放不下。把我的四分之一给另一家店吧。
    采购员：好了。
    市场店店长：请给我的订单加18罐，做礼篮用。
    采购员：已加到你的蜂蜜里。
    市场店店员：她说的是果酱。今年的礼篮里没有蜂蜜。
    采购员：抱歉，我已把追加的那些从蜂蜜一栏挪到果酱一栏。
    市场店店长：我的店员看的是旧清单。礼篮两样都要，所以追加的那些两样各一半。
    采购员：又改好了。
    养蜂人：按你们现在要的总数，我还差12罐。要不要两家店各减同样多？
    采购员：哪家店现在订的蜂蜜较少，缺口就全从哪家扣。
    车站店店长：我的新货架到了，让出去的那些我可以全收回来。
    市场店店长：其中大部分我已经答应给顾客了。可以还你三分之一，不能再多。
    采购员：同意，退回三分之一。养蜂人的缺口扣在哪家就还在哪家，订单到此确定。
    司机：我上个月的单子上写着市场店75罐蜂蜜。我想应该扔了吧。
    采购员：请扔掉。
  question: 市场店本月将收到多少罐蜂蜜？
  source_hash: bbec919d8d7d
  text_hash: 959f4f824431

- id: two-parcels-with-swapped-labels
  origin: model-translated
  content: |-
    网店：您的订单分两个包裹发出。靴子寄往面包店的自提点，大衣寄往药店的自提点。
    顾客：我今天只有时间跑一个地方，我急着要的是大衣。
    仓库：抱歉，打包员把两张地址标签贴反了。
    快递员：药店的货架满了，所以我把标签上写着送他们那儿的箱子放在了花店。另一个按标签送到了。
    网店：那您的大衣就在花堆里了。
    仓库：请等一下。后来有人告诉我，打包员发现了，发货前已经把标签换了回来。
    打包员：那是另一个订单，送往银行那边的快递柜的。这一单我后来再没动过。
    顾客：快递员能把花店那个送到银行吗？就在我办公室旁边。
    快递员：好了，刚放进那里的快递柜。
    网店：我们的系统现在显示大衣已转移，不过系统只认标签。
  question: 顾客的大衣现在在哪里？
  terms:
    bakery: [面包店, 面包房, 烘焙店, 面包坊]
    pharmacy: [药店, 药房, 药局]
    florist: [花店, 鲜花店, 花铺]
    bank: [银行]
  source_hash: 19caaa10ccdf
  text_hash: 2f45b586e10c

- id: cafe-rolls-for-festival-week
  origin: model-translated
  content: |-
    面包师：你们的固定订单是星期一40个小面包，星期三50个，星期五80个，每次另加24个酥点。节庆周有变动吗？
    咖啡馆老板：按现在的订单，小面包最少的那批加倍，最多的那批加20个。
    咖啡馆厨师：她写这条时，我们还不知道周初要因为游行歇业。那天的那批取消，把其中一半的小面包加到周中那批。
    面包师：是平时数量的一半，还是加倍后的一半？
    咖啡馆厨师：加倍后的。
    咖啡馆老板：请按平时的。厨师太乐观了，付账的可是我。
    面包师：听老板的。另外，星期三我的货车进不了广场，那批只能早一天或晚一天送。
    咖啡馆老板：早一天。
    咖啡馆厨师：星期二我们的冷库要检修，店里没人收货。
    咖啡馆老板：我忘了。那就选另一个。既然离最后一批那么近，就减掉30个。
    面包师：从我刚改期的那批里减？
    咖啡馆老板：从最后一批里减。酥点照旧。
    司机：我的单子上写着星期六给咖啡馆送90个。
    面包师：那是车站的那家咖啡馆。
  question: 这家咖啡馆节庆周的第一批货星期几送到，其中有多少个小面包？
  source_hash: 98a2c42f89ac
  text_hash: 8fd60ec34920

- id: warranty-date-read-backwards
  origin: model-translated
  content: |-
    工单：空调的保修什么时候到期？
    客服：您好，7月4日到期，也就是购买满一年。
    值班客服：更正一下，我这边显示的是4月7日。
    主管：抱歉把您弄糊涂了。一位同事是从发票日期算的，另一位又把月和日看反了，其实保修从安装当天算起，到次年的同月同日到期。您的机器是在刚过去的7月19日安装的，师傅8月2日上门只是做清洗，不影响期限。
  question: 空调的保修几月几日到期？

  source_hash: c664d41cabd8
  text_hash: 57c238c1de6e
- id: boots-come-back-without-the-box
  origin: model-translated
  content: |-
    退货申请：客服回复
    您好。您为靴子支付了85欧元，我们曾告知会全额退还。检查包裹时我们发现缺少原装鞋盒，因此扣除12欧元。我们还曾通知您要收取7欧元的上门取件费，但您是老顾客，这笔费用予以免除。退款正在办理中。
  question: 顾客将收到多少欧元的退款？
  source_hash: 004cdeaaa63d
  text_hash: e0ecd4a11999

- id: presale-deposit-counts-for-more
  core: false
  difficulty: hard
  phenomenon: computed
  setting: shops
  text_type: support_ticket
  origin: model-written
  content: |-
    顾客：预售的电饭煲总价459元，我付了50元定金，尾款到底多少？
    客服：亲，尾款是409元哦
    客服：抱歉，刚才漏算了活动。您的定金付尾款时按80元抵扣，已经包含定金本身，不再另减
    顾客：那我还有张30元的券，也能减吧？
    客服：这张券只限现货，预售用不了呢
  question: 顾客还要付多少元尾款？
  answer: [number: '379']
  wrong: [number: '459', number: '50', number: '80', number: '409', number: '30']
  computed: [number]
