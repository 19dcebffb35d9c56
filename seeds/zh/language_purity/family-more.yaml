- id: knitter-gives-up-on-heels
  origin: model-translated
  content: |-
    亲爱的孙子：答应给你的袜子我不织了，眼睛花了，脚后跟那里看不清。你会收到一条围巾，还是很长的一条。平针织起来快得很，我10月6日就能寄出。这可比我跟你妈妈说的10月20日早多了。
  question: 孙子将收到什么，几月几日寄出？
  terms:
    scarf: [围巾, 围脖]
    socks: [袜子, 袜]
  reply: 孙子将收到一条围巾，10月6日寄出。

  source_hash: f70fba082c97
  text_hash: c68899629ff0
- id: uncle-and-the-circus-tickets
  origin: model-translated
  content: |-
    姐，说说带你家闺女们出去玩的事。我本来答应带她们看马戏，后来被票价吓着了，就跟她们说改去动物园。刚才邻居送了我几张票，这下我又能兑现承诺了。票只有星期一能用，所以我那天来接她们。咱们原先说好的是星期二，你要是已经打算那天清静一下，那就对不住了。
  question: 女孩们将被带去哪里玩，星期几去？
  terms:
    circus: [马戏, 马戏团, 杂技]
    zoo: [动物园]
  reply: 女孩们将在星期一被带去看马戏。

  source_hash: b38b06705fa2
  text_hash: 813a3628dfa8
- id: grandma-lifts-her-veto
  origin: model-translated
  content: |-
    你问给爷爷的惊喜现在怎么样了。我们本来定的是一只山羊，星期四送到。姑姑想换成鹦鹉，叔叔想改到星期六。奶奶否决了叔叔的主意，放行了姑姑的。接着双胞胎提议星期日送一只小狗，奶奶说她宁可收回否决，也不接受这个提议的任何一部分。我们就抓住她这句话，她果然收回了。后来她得知鹦鹉能活多少年，又撤回了她起初唯一给过的那个同意。
  question: 爷爷将收到什么动物，星期几收到？
  terms:
    goat: [山羊, 羊]
    parrot: [鹦鹉]
    puppy: [小狗, 狗, 幼犬]
  reply: 爷爷将在星期六收到一只山羊。

  source_hash: 6bd16d3c62dd
  text_hash: 81d373b371d0
- id: naming-party-swapped-and-unswapped
  origin: model-translated
  content: |-
    我是你表姐。宝宝的命名宴本来8月16日在露台办，我们的订婚宴早一个星期，在厨房办。妈妈把两个日期对调了，宝宝那场就成了8月9日。后来她把地点也对调了。今天她只撤销了第一次对调，又把现在排在后面的那场推迟五天，好让教父能来。她还想过把那场挪到花园，可黄蜂让她打消了念头。
  question: 宝宝的命名宴将在哪里办，几月几日办？
  terms:
    kitchen: [厨房]
    terrace: [露台, 阳台]
    garden: [花园]
  reply: 宝宝的命名宴将于8月21日在厨房办。
  source_hash: dd1406daed01
  text_hash: edd55b44b819
