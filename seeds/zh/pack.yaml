origin: model-translated

prompt:
  passage: 短文：
  question: 问题：
  labels: 选项：
  answer: 答案：
  example: 示例：
  task: 你的任务：
  pick_label: 请从选项列表中选择，并按上述指令要求的形式作答。

wordings:
  semantic_reversal:
  - 阅读短文并回答问题。以表示是或否的词开头，再根据短文简要说明理由，最多两句话。请全部使用{language}作答。
  - 请只使用{language}回答关于下面短文的问题。以表示是或否的词开头，并用一两句话简要说明短文中哪些内容表明了这一点。
  - 你的回答必须完全使用{language}。根据短文判断问题的答案为是还是否。以该答案开头，再根据短文说明理由，不超过两个简短的句子。
  final_state:
  - 阅读短文并回答问题。只给出最终答案，不要写完整的句子，也不要解释。请全部使用{language}作答。
  - 请只使用{language}回答关于下面短文的问题。只回复所问的信息，不要写完整的句子，也不要添加任何内容。
  - 你的回答必须完全使用{language}。从短文中找出问题所问的内容。只写出这一内容，用词越少越好，不要写成完整的句子。
  language_purity:
  - 阅读短文并用一个完整的句子回答问题。只描述目前的情况，不要提及先前的安排。请全部使用{language}作答。
  - 请只使用{language}回答关于下面短文的问题。只写一个完整的句子，说明现在的情况，略去已不再适用的内容。
  - 你的回答必须完全使用{language}。根据短文，恰好用一个完整的句子回答问题。说明现在有效的情况，不要提及被它取代的内容。

words:
  yes: [是, 是的, 对, 对的, 没错, 当然, 会, 会的, 有, 能, 可以]
  no: [否, 不, 不是, 不是的, 不对, 不会, 没有, 没, 不能, 并非, 并不, 并不是, 并没有, 不太, 不算, 当然不, 当然不是, 否定, 否定的]
  unsure: [不知道, 我不知道, 不确定, 不清楚, 不一定, 不好说, 无法判断, 无法确定, 不能确定, 不能判断, 很难说, 也许, 没有足够, 没有提到, 没有说明, 不好意思, 对不起]
  not_verdicts: [是否, 是不是, 不过, 不仅, 不但, 不管, 不论, 不错, 不得不, 不少, 不久, 否则]
  lead_ins: [答, 答案, 回答, 答案是, 答案为, 回答是, 最终答案, 最终答案是, 判断, 结论, 标签]
  negators: [不, 不是, 不在, 不再, 不会, 不太, 并非, 没有]
  negative_words: [没, 未, 无, 别, 非, 否, 勿]
  implied_negations: [拒绝, 回绝, 避免, 以免, 免得, 禁止, 缺少, 缺乏, 难以, 休想, 莫, 甭, 只, 仅, 才]
  not_negations: [非常, 非洲, 特别, 别人, 别的, 分别, 区别, 级别, 类别, 性别, 告别, 是否, 无论, 不论, 不管, 不断]
  rejections: [而非, 而不是, 除了]
  rejections_after: [不对, 不行, 作废, 被拒绝]
  old: [从, 由, 原, 原定, 原本, 原来, 原先, 原计划, 本来, 之前是, 先前, 此前, 最初, 取代, 代替, 替代, 因为]
  old_after: [已取消, 取消]
  new: [改为, 改到, 改至, 改在, 改成, 改用, 更改为, 调整为, 调整到, 调整至, 调到, 变为, 变更为, 换成, 换到, 移至, 移到, 挪到, 搬到, 推迟到, 推迟至, 延至, 提前到, 提前至, 安排到, 现在, 现, 目前, 最终, 而是, 到, 至]
  ranges: [到, 至]
  alternatives: [或, 或者, 或是, 还是, 也许]
  conjunctions: [和, 与, 及, 以及]
  contrasts: [但, 但是, 不过, 而是, 因为, 所以]
  fillers: [在, 是, 于, 的, 了, 和, 整, 钟, 个, 号, 每, 为]

weekdays:
  mon: [礼拜一]
  tue: [礼拜二]
  wed: [礼拜三]
  thu: [礼拜四]
  fri: [礼拜五]
  sat: [礼拜六]
  sun: [星期天, 周天, 礼拜天, 礼拜日]
numbers:
  2: [两, 俩]
  12: [一打]
not_values: [早饭, 午饭, 晚饭, 吃饭, 开饭, 送饭, 部门, 专门, 出门, 上门, 门票, 鼓励, 鼓舞, 眼前, 眼下, 篮球, 镜头, 眼镜, 望远镜, 葡萄牙, 细菌, 键盘, 绿化, 甜蜜, 千克, 千米, 千瓦, 千卡, 百分点, 千万, 万一, 一点儿, 有一点, 一点点, 一点也, 一点都, 一起, 一直, 一定, 一样, 一切, 一般, 一下, 一些, 一致, 一律, 一共, 一同, 统一, 唯一, 再三, 零食, 零件, 零钱, 零售, 五金, 百货, 百叶, 不错, 不过, 不仅, 不少, 不久, 不得不, 不变, 不迟于, 不晚于, 不锈钢, 由于, 理由, 自由, 原因, 从此, 现场, 现金, 发现, 出现, 未来]
decimal_words: [点]
dates: ["{month}{day}日", "{month}{day}号", "{month}{day}"]

clock:
  hour: ["{hour}点", "{hour}点钟", "{hour}时"]
  quarter_past: ["{hour}点一刻"]
  half_past: ["{hour}点半", "{hour}时半"]
  three_quarters_past: ["{hour}点三刻"]
  quarter_to: ["差一刻{hour}点", "{hour}点差一刻"]
  minutes_past: ["{hour}点{minute}分", "{hour}点{minute}", "{hour}时{minute}分", "{hour}点零{minute}分", "{hour}点零{minute}"]
  minutes_to: ["差{minute}分{hour}点", "{hour}点差{minute}分"]
  noon: [中午, 正午]
  midnight: [午夜]
  am: [上午, 早上, 早晨, 清晨, 凌晨, 早]
  pm: [下午, 午后, 傍晚]
  night: [晚上, 夜里, 夜间, 晚间, 深夜, 晚]

examples:
- {text: 下午四点半, gives: [time: "16:30"], not: [time: "04:30", time: "16:00"]}
- {text: 禮拜天早上九點十分, gives: [weekday: sun, time: "09:10"]}
- {text: 周三十点, gives: [weekday: wed, time: "10:00"]}
- {text: 十一月二十三号, gives: [date: 11-23], not: [date: 01-23]}
- {text: 三千零五十元, gives: [number: 3050], not: [number: 50]}
- {text: ３２７室, gives: [number: 327]}
- {text: 已从周二改到周六。, gives: [weekday: sat], not: [weekday: tue]}
- {text: 不是，作者在说反话。, verdict: "no"}
- {text: 不知道。, verdict: none}
