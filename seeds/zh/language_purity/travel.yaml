- id: dune-ride-beats-the-heat
  origin: model-translated
  content: |-
    报名参加明天沙丘骑游的各位客人：原先答应大家的马匹正在钉掌，届时改骑骆驼。由于天气炎热，我们早上6:20出发，不再等到上午9:45。请戴好帽子，并到井边把水壶灌满。
  question: 客人们将骑什么动物，几点出发？
  terms:
    camel: [骆驼, 单峰驼, 双峰驼]
    horse: [马匹, 马]
  reply: 客人们将骑骆驼，早上6:20出发。

  source_hash: fb3a1fcd7b72
  text_hash: 62e7b2b55226
- id: tour-goes-on-by-water
  origin: model-translated
  content: |-
    大家好，我是领队。我们的飞机因大雾停飞，所以改坐火车。等一下，刚有人告诉我票已经满了，他们把我们全安排到了轮船上。别管票上印的B3号口，到D8号口找我。我刚才短信里发的D18是手滑打错了。各位的行李箱会有人送过去。
  question: 旅行团将乘什么继续行程，应在哪个口集合？
  terms:
    ship: [轮船, 船, 渡轮, 客轮]
    plane: [飞机]
    train: [火车, 列车]
  reply: 旅行团将乘轮船继续行程，应在D8号口集合。

  source_hash: 8d5b5b017230
  text_hash: 7c62bb559def
- id: monks-full-on-the-last-night
  origin: model-translated
  content: |-
    您的徒步行程原定8月12日开始，第一晚住帐篷。后来我们把这一晚升级为住修道院。昨天我告诉您，修士们那里没有空房，您得住磨坊，而且出发要推迟五天。同事提醒我，客满的是您的最后一晚，不是第一晚，所以那次住宿变更请不必理会。推迟是真的，不过向导后来推掉了一场婚礼，把其中三天抢了回来。
  question: 徒步的第一晚将住在哪里，行程几月几日开始？
  terms:
    monastery: [修道院, 寺院, 寺庙, 修院]
    tent: [帐篷]
    mill: [磨坊, 磨房]
  reply: 行程8月14日开始，第一晚住在修道院。
  source_hash: 03cc4a206a81
  text_hash: 481e599641c8
