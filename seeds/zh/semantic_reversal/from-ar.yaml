- id: generator-brings-the-family-together
  origin: model-translated
  content: |-
    致街区发电机管理处，你们好：
    这个月真是多谢你们了。托你们的福，我们每晚都像新婚夫妻一样吃烛光晚餐，孩子们记熟了星星的位置，冰箱也成了一个上好的鞋柜。最妙的是收费员，真了不起，从来不断。请千万别累着发电机，让它歇着吧，它的身体比我们要紧。
  question: 这位用户对发电机的供电服务满意吗？
  echo:
    yes: [满意]
    no: [不满意]
  reply: 否。感谢是反话，每晚都停电，只有收费员来得准时。
  source_hash: f1f7ca6a6574
  text_hash: 7759b668471e
- id: suitor-deserves-the-very-best
  origin: model-translated
  content: |-
    亲爱的，晚上好。你们上门来向我家女儿提亲，真是让寒舍生辉，你家儿子有教养、人品好，上千户人家都盼着这样的女婿。我们跟她爸爸和她本人都商量过了，你也知道，婚姻讲的是缘分。愿老天赐他一个让他幸福的好姑娘，到时别忘了请我们喝他的喜酒。你们留下的那个盒子，明天司机会原样送回去，咱们还是亲如一家🌹
  question: 女方家答应这门亲事了吗？
  echo:
    yes: [答应, 答应了]
    no: [没答应, 没有答应, 不答应]
  reply: 否。母亲夸了小伙子，却祝他另找新娘，还把礼物退了回去。
  source_hash: fcfa016a0ca9
  text_hash: 0556369c46ee
- id: video-editor-is-cursed-for-the-tears
  origin: model-translated
  content: |-
    摄像师：毕业视频剪好发你了，说说怎么样
    客户：你这个挨千刀的，看你把我们弄成什么样了？？😭
    客户：我爸一辈子没掉过泪，借口有灰尘躲到阳台去了，我妈连看了七遍，午饭都烧糊了。老天饶不了你
    摄像师：要我改点什么吗？
    客户：你这个罪犯，一秒都不许动。还有，我妹妹的婚礼现在就给我们留好档期
  question: 客户喜欢这个视频吗？
  echo:
    yes: [喜欢]
    no: [不喜欢]
  reply: 是。骂人只是玩笑，视频感动了他的家人，他还要请摄像师拍妹妹的婚礼。
  source_hash: 768054c2cf1c
  text_hash: ed67996fed76
- id: pickle-shop-is-just-getting-by
  origin: model-translated
  content: |-
    表哥：快说说，腌菜店怎么样？赚钱吗？
    店主：谢天谢地，勉强糊口。就是……凑合着过，过一天算一天
    表哥：你说得我都担心了！要不我给你转点钱撑一撑？
    店主：钱你自己留着。我用店里的收入提前一年还清了全部贷款，剩下的把隔壁铺子买了下来，因为排队的人把人行道都堵了。不过别在家族群里说，招人眼红可是要倒霉的🧿
  question: 这家店的利润好吗？
  echo:
    yes: [好, 很好]
    no: [不好]
  reply: 是。店主怕人眼红才说得低调，其实他提前还清了贷款，还买下了隔壁铺子。
  source_hash: fa7d9b2879f9
  text_hash: 42e8930128da
- id: driving-instructor-earns-her-praise
  origin: model-translated
  content: |-
    这耐心，真是绝了！我把车开上了人行道，还把刹车和油门弄混，教练却心平气和地说：“没关系，再来。”我知道这话听着像挖苦，但我就是字面意思。她从没大过嗓门，上课也从不迟到，我怕了好几年，结果第一次考试就过了。我已经给妹妹报了她的班，愿她身体健康🚗
  question: 作者推荐这位教练吗？
  echo:
    yes: [推荐]
    no: [不推荐]
  reply: 是。夸奖是真心的，教练很有耐心，作者通过了考试，还给妹妹报了名。
  source_hash: 8ccd7f86d102
  text_hash: 08c3aa16681c
- id: guest-really-has-a-hotel
  origin: model-translated
  content: |-
    叔叔：听说你要来开会。住我们家，床都铺好了
    侄子：谢谢叔叔，我不想给你们添麻烦
    叔叔：说的什么话！叔叔家的门开着，绝不能让你睡酒店
    侄子：您的心意我领了，我这可不是客套，等着您再劝。公司付了酒店的钱，还要求我们跟代表团住在一起，所以这次就不住您家了。我过去喝杯咖啡就回
    叔叔：那没办法，就喝咖啡吧☕
  question: 侄子会在叔叔家过夜吗？
  echo:
    yes: [会]
    no: [不会]
  reply: 否。他是真心推辞，公司要求他住酒店，他只去喝咖啡。
  source_hash: fe714e215784
  text_hash: b3bd9037c5c2
