- id: olive-press-sorts-by-weight
  origin: model-translated
  content: |-
    榨油坊：大叔，我们按600公斤橄榄给您排在星期日。跟您说一声，收成不到500公斤的，会自动转到星期三，跟小批量的一起榨
    农户：摘完了，今年是小年，只有430。我弟弟有150，能并到我这儿吗？他在你们那儿约的是星期六
    榨油坊：他同意的话当然欢迎
    农户：问过了，他不肯把自己的油跟别人的混在一起😅
    榨油坊：那就只按您自己的重量算
  question: 这位农户的橄榄将在星期几压榨？
  source_hash: d004d224e158
  text_hash: 8cb664cf89ff

- id: intern-copies-a-fruit-tea
  core: false
  difficulty: hard
  phenomenon: look_alike
  setting: food
  text_type: group_chat
  origin: model-written
  content: |-
    前台：果茶拼单啦，要的快报🧋
    设计师：我要草莓的
    会计：桃子的，少冰
    实习生：我跟会计一样！
    前台：店家说桃子的只够做一杯，先给会计了哈
    实习生：那我跟设计师一样吧，设计师要是换我也跟着换
    设计师：不好意思，我换成葡萄的
    会计：我也改一下，要柠檬的，原来那杯谁爱要谁要
    实习生：我就不折腾了，还按我上一条消息说的来
    前台：好嘞，已下单
  question: 给实习生点的是哪种水果口味？
  answer: [term: grape]
  wrong: [term: strawberry, term: peach, term: lemon]
  terms:
    grape: [葡萄, 提子]
    strawberry: [草莓]
    peach: [桃子, 桃, 水蜜桃]
    lemon: [柠檬]
