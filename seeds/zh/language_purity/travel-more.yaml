- id: riverboat-berth-swings
  origin: model-translated
  content: |-
    还没开船，我就已经喜欢上这家内河船运公司了。他们打电话来坦白，说我订的客舱漏水，我将改睡甲板上的吊床。我还没开口，他们就把票价从50降到了35。他们甚至还借给我一顶蚊帐。
  question: 这位旅客将睡在哪里，票价是多少？
  terms:
    hammock: [吊床]
    cabin: [客舱, 船舱, 舱房]
  reply: 这位旅客将睡吊床，票价是35。

  source_hash: 47fa490b9417
  text_hash: 4c4bb6c1f4ac
- id: cruise-calls-at-the-island
  origin: model-translated
  content: |-
    各位乘客：浮冰封住了通往冰川的航道，我们的上岸游览将改去一座海岛。日期也从星期三提前到星期二。部分乘客联名要求星期五去看火山。船长读后深表理解，但船上的燃料不够。望远镜可向事务长借用。
  question: 这次游览将去哪里，星期几去？
  terms:
    island: [海岛, 岛]
    glacier: [冰川, 冰河]
    volcano: [火山]
  reply: 这次游览将于星期二去一座海岛。

  source_hash: c64e0cfe1da2
  text_hash: fc7cb393d63d
- id: lodge-sends-the-sledge
  origin: model-translated
  content: |-
    山间小屋向各位问好。我们说过下午3:20会有拖拉机到车站接你们。你们的火车改了时刻，所以接站推后半小时。另外雪实在太深，来的会是一架雪橇，请留意。车夫会带上皮毛给各位盖腿。你们什么时候到，就什么时候开晚饭。
  question: 来车站接客人的是什么，几点来接？
  terms:
    sledge: [雪橇, 爬犁]
    tractor: [拖拉机]
  reply: 雪橇将于下午3:50到车站接客人。

  source_hash: 494e2fcebbcf
  text_hash: 30f17f8f22b8
- id: voucher-spent-on-the-outward-leg
  origin: model-translated
  content: |-
    您的返程原先订的是长途汽车，票价90。您要求改乘夜间火车，票价130；或者，如果代金券能用，就改乘飞机，票价110；用不了代金券，多便宜您也不飞。这张券适用于任何航班，也没有过期。于是我已经开始出机票，却发现这张券在您去程时兑换过了，而它只能用一次。航空公司表示仍可按同样的价格出票。我严格照您的吩咐办了，铺位也还有。
  question: 顾客将乘什么返程，票价是多少？
  terms:
    train: [火车, 列车, 夜车]
    coach: [长途汽车, 大巴, 巴士, 客车]
    plane: [飞机, 航班]
  reply: 顾客将乘夜间火车返程，票价是130。

  source_hash: 734babc82b5d
  text_hash: 6463bc45117a
- id: campsite-review-edited-thrice
  origin: model-translated
  content: |-
    我们订了池塘边的营位，住4晚。出发前几天，营地说那里被淹了，把我们换到山丘上，还把住宿延长到7晚以表歉意。
    更新：他们现在提出换到树林里，我们接受了。
    更新：池塘的水退了。他们说，放弃全部赠送的晚数，就能拿回原来的营位；只放弃其中两晚，就能去第一次给我们换的那个。树林因有火险已经关闭。我们不肯把赠送的晚数全丢掉，所以选了另一个方案。
  question: 评论者将在哪里露营，住几晚？
  terms:
    hill: [山丘, 山坡, 小山, 山上, 丘陵, 山岗]
    pond: [池塘, 水塘]
    forest: [树林, 森林]
  reply: 评论者将在山丘上露营，住5晚。
  source_hash: 3a397ad61bdd
  text_hash: 1524c23187ef
