- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    扫烟囱的师傅本来星期三来，可他的货车坏了，改成星期六来。我原想把钥匙给他留在花盆底下。可风老是把它吹倒，所以我会改放在门边的篮子里。
  question: 扫烟囱的师傅星期几来，钥匙会放在哪里？
  terms:
    basket: [篮子, 篮, 筐, 篓]
    flowerpot: [花盆, 盆栽, 盆]
  reply: 扫烟囱的师傅星期六来，钥匙会放在门边的篮子里。
  source_hash: 6b0f705618e1
  text_hash: 2bc876653b7f

- id: garden-wall-third-thoughts
  origin: model-translated
  content: |-
    邻居您好：犹豫了这么久，咱们两家花园之间的墙定下来用砖砌。最初想用石头，可实在太贵；我接着选了混凝土，又被您劝住了。泥瓦匠原先说3月4日开工，后来改到3月18日。他昨天问能不能拖到3月29日，我要他说话算数，他就让步了。请把您的玫瑰枝绑好。
  question: 墙将用什么材料建，几月几日开工？
  terms:
    brick: [砖]
    stone: [石头, 石材, 石块, 石料, 石墙]
    concrete: [混凝土]
  reply: 墙将用砖砌，3月18日开工。
  source_hash: 78eb8bd1a7b7
  text_hash: ae3aa87f304b

- id: landlord-has-no-say-on-dates
  origin: model-translated
  content: |-
    作为原租客，我本来要把衣柜留给您，这是房东批准过的，并在5月10日交钥匙。您提出改留钢琴，并推迟三天。两件事我都同意了，只等房东表态；留下什么东西由他说了算，但我们的日期他无权过问。现在他来信把两项要求都否决了，还指定了5月20日，又说留一张书桌他倒不介意。我可不想割舍自己那张，所以留下的还是他一开始批准的那件。至于日期，按我们自己商定的办。
  question: 哪件家具将留给新租客，几月几日交钥匙？
  terms:
    wardrobe: [衣柜, 衣橱, 柜子, 橱柜]
    piano: [钢琴]
    desk: [书桌, 写字台, 办公桌]
  reply: 衣柜将留给新租客，5月13日交钥匙。
  source_hash: de95d1f34b87
  text_hash: 4c9049c7154c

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

- id: courtyard-fund-buys-a-gate
  origin: model-translated
  content: |-
    业主大会，全楼共十二户。
    主席回顾说，去年的大会表决通过在垃圾桶周围建围栏，费用3600，即每户300。屋顶的分摊款是另一回事，仍为每户500。
    二楼业主提议改为在椴树下添一张长椅，费用1800，即每户150。顶楼业主提议给过道装一扇大门，费用3000。按照楼规，须有全体住户三分之二的票数，才能取代先前的决定。
    长椅得了七票。提议人见已过半数，向大家道谢后赶火车去了，并委托主席代为投票，要求对其他提议一律反对。随后，顶楼的提议在现场得了七票。秘书问，值夜班的护士留了字条，只支持这一项提议，是否计入。主席裁定书面投票有效，且护士那一户没有另行投过票。主席按嘱托投出了代理票。
    财务说，凡是改善治安的项目，市里都承担四分之一，市里已确认三个方案中只有过道那个符合条件。临街的两家商铺不属于住户，不用出钱。一楼的两户请求免交，因为他们有独立的入口，从不使用院子和过道。此项获准，费用由其余各户平摊。顶楼以主意是自己出的为由提出类似请求，未获批准。
  question: 业主们现在要添置什么，出钱的每户为此分摊多少？
  terms:
    gate: [大门, 门]
    fence: [围栏, 篱笆, 栅栏]
    bench: [长椅, 长凳]
  reply: 业主们将给过道装一扇大门，出钱的每户分摊225。
  source_hash: 31405ced49b8
  text_hash: f9cdfb872e63

- id: bees-and-wasps-mixed-up
  origin: model-translated
  content: |-
    中介：养蜂人星期一来收走车库里的蜂群。灭虫师傅星期三处理烟囱里的黄蜂，不用我们帮忙。
    租客：两处我都发了照片，养蜂人说你弄反了。汽车旁边的才是黄蜂。
    中介：那两人各去对方的位置，日子不变。
    养蜂人：不管在哪里喷药，我都得到两天后才能干活。给我排在星期五吧。
    租客：蜜蜂刚才黑压压地飞走了，落在了阳台上。
    灭虫师傅：我可以比约好的早一天来。
    中介：那就请早来。养蜂师傅，按您的规矩，最早哪天能来就哪天来。
    租客：它们又飞了，回到原来的地方去了！
    邻居：不是，我看着呢。钻进那里的是另一群，是我养的，我已经把它们引回家了。你家那群第一次挪窝以后就没动过。
  question: 养蜂人将在哪里收蜜蜂，星期几来收？
  terms:
    balcony: [阳台, 露台]
    garage: [车库]
    chimney: [烟囱]
  reply: 养蜂人将于星期四在阳台收蜜蜂。
  source_hash: f5b2bec713f3
  text_hash: eb6cd1437224

- id: trunks-wait-for-the-crates
  origin: model-translated
  content: |-
    房东：新租客的大衣箱星期一送到，存放在阁楼。要搬走的租客的板条箱在那之后两天运走。
    管理员：上去的梯子朽了。我另把地下室腾出来放大衣箱了。
    房东：好，就这么办。
    承运人：我们的货车坏了，送货推迟到星期二。取货是另一家公司的事，不受影响。
    要搬走的租客：我的板条箱在楼梯口挡路。能放到你腾出来的地方吗？
    房东：可以。那大衣箱就放马厩。
    管理员：我在草堆里发现了老鼠，而大衣箱里全是羊毛毯。好消息是，梯子修好了。
    新租客：那请改回之前的方案吧。
    房东：您是说我一开始宣布的那个？
    新租客：我可没法顺着那架梯子把它们搬下来。我说的是管理员的主意，哪怕得等那地方空出来。
    房东：好吧。板条箱运走的第二天，大衣箱再送来。
    要搬走的租客：我找的公司刚说要推迟两天。抱歉，我看错了：晚两天的是发票。取货只比原计划晚一天。
    承运人：我们可以跟着调整，间隔照房东说的办。
  question: 新租客的大衣箱将存放在哪里，星期几送到？
  terms:
    cellar: [地下室, 地窖, 地库]
    attic: [阁楼, 顶楼]
    stable: [马厩, 马棚, 马房]
  reply: 新租客的大衣箱将于星期五送到，存放在地下室。
  source_hash: c85b99a1ef27
  text_hash: 62aca0ab5ba2

- id: tiler-waits-for-the-flood-test
  core: false
  difficulty: medium
  phenomenon: simple_update
  setting: housing
  text_type: group_chat
  origin: model-written
  content: |-
    工长：姐，本来说瓦工先贴卫生间，可闭水试验没过，防水得返工。先从厨房贴起，那边拉毛、找平都做完了
    业主：行吧😮‍💨 还是星期二进场？
    工长：师傅上家的美缝还没收尾，改星期五进场。您在“节点验收”里点一下“同意变更”，不算增项
    业主：点了，别给我贴出空鼓啊
  question: 瓦工会先在哪个房间贴砖，星期几开工？
  answer: [term: kitchen, weekday: fri]
  wrong: [term: bathroom, weekday: tue]
  terms:
    kitchen: [厨房, 灶间]
    bathroom: [卫生间, 浴室, 洗手间, 厕所]
  reply: 瓦工会在星期五从厨房开始贴砖。
