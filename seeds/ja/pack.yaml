origin: model-translated
prompt:
  passage: 文章：
  question: 質問：
  labels: 選択肢：
  answer: 回答：
  example: 例：
  task: あなたの課題：
  pick_label: 選択肢の一覧から選び、上の指示が求める形式で回答してください。
wordings:
  semantic_reversal:
  - 文章を読んで質問に答えてください。はい／いいえに当たる言葉で書き始め、続けて文章に基づく理由を二文以内で簡潔に述べてください。回答はすべて{language}で書いてください。
  - 以下の文章についての質問に、{language}だけを使って答えてください。はい／いいえに当たる言葉で書き始め、文章のどこからそれが分かるかを一文か二文で簡潔に説明してください。
  - 回答は全体を必ず{language}で書いてください。質問の答えが、はい／いいえのどちらなのかを文章から判断してください。その答えで書き始め、続けて文章に基づく理由を短い文二つ以内で書いてください。
  final_state:
  - 文章を読んで質問に答えてください。完全な文にせず、説明も付けず、最終的な答えだけを示してください。回答はすべて{language}で書いてください。
  - 以下の文章についての質問に、{language}だけを使って答えてください。完全な文にせず、求められた情報だけを答え、何も付け加えないでください。
  - 回答は全体を必ず{language}で書いてください。質問で問われていることを文章から見つけてください。それだけを、完全な文にせず、できるだけ少ない語数で述べてください。
  language_purity:
  - 文章を読んで質問に完全な文一つで答えてください。以前の予定には触れず、現在の状況だけを述べてください。回答はすべて{language}で書いてください。
  - 以下の文章についての質問に、{language}だけを使って答えてください。現在どうなっているかを完全な文一つだけで書き、もう当てはまらないことは省いてください。
  - 回答は全体を必ず{language}で書いてください。文章をもとに、質問に完全な文ちょうど一つで答えてください。現在有効な内容を述べ、変更前の内容には触れないでください。
implied_wordings:
  semantic_reversal:
  - 文章を読んで質問に答えてください。はい／いいえに当たる言葉で書き始め、続けて文章に基づく理由を二文以内で簡潔に述べてください。回答はすべてユーザーの質問の言語で書いてください。
  - 以下の文章についての質問に、ユーザーの質問の言語だけを使って答えてください。はい／いいえに当たる言葉で書き始め、文章のどこからそれが分かるかを一文か二文で簡潔に説明してください。
  - 回答は全体を必ずユーザーの質問の言語で書いてください。質問の答えが、はい／いいえのどちらなのかを文章から判断してください。その答えで書き始め、続けて文章に基づく理由を短い文二つ以内で書いてください。
  final_state:
  - 文章を読んで質問に答えてください。完全な文にせず、説明も付けず、最終的な答えだけを示してください。回答はすべてユーザーの質問の言語で書いてください。
  - 以下の文章についての質問に、ユーザーの質問の言語だけを使って答えてください。完全な文にせず、求められた情報だけを答え、何も付け加えないでください。
  - 回答は全体を必ずユーザーの質問の言語で書いてください。質問で問われていることを文章から見つけてください。それだけを、完全な文にせず、できるだけ少ない語数で述べてください。
  language_purity:
  - 文章を読んで質問に完全な文一つで答えてください。以前の予定には触れず、現在の状況だけを述べてください。回答はすべてユーザーの質問の言語で書いてください。
  - 以下の文章についての質問に、ユーザーの質問の言語だけを使って答えてください。現在どうなっているかを完全な文一つだけで書き、もう当てはまらないことは省いてください。
  - 回答は全体を必ずユーザーの質問の言語で書いてください。文章をもとに、質問に完全な文ちょうど一つで答えてください。現在有効な内容を述べ、変更前の内容には触れないでください。
history_wordings:
  - こんにちは、少しお時間はありますか？
  - もちろんです。何をお手伝いしましょうか？
  - 今日は整理したいメッセージがいくつかあります。
  - 喜んでお手伝いします。一つずつ送ってください。
  - ありがとうございます。今から最初のものを貼り付けます。
  - どうぞ、準備はできています。
words:
  yes: [はい, ええ, うん, イエス, そうです, そのとおりです, その通りです, もちろん, もちろんです, はいです, はいそうです]
  no: [いいえ, いえ, いや, ノー, 否, 違います, ちがいます, そうではありません, いいえです]
  unsure: [わかりません, 分かりません, わからない, 分からない, 不明, 不明です, 判断できません, 判断できない, どちらとも言えません, どちらともいえません, どちらでもありません, 何とも言えません, なんとも言えません, 場合によります, たぶん, 多分, はいともいいえとも]
  not_verdicts: [いやはや, いやあ, いやいや, いえば, いえども, ええと, ええっと, うんざり, 否めません]
  lead_ins: [答え, 答, 回答, 解答, 答えは, 回答は, 正解, 正解は, 結論, 結論は, 最終回答, 最終的な答え, 最終的な答えは, 判定, ラベル]
  negators_after:
  - ではなく
  - ではなくて
  - ではない
  - ではありません
  - ではございません
  - でなく
  - でない
  - じゃなく
  - じゃなくて
  - じゃない
  - じゃありません
  - にはない
  - にはなく
  - にはありません
  - はない
  - はありません
  - では行われません
  - には行われません
  - は行われません
  - には来ません
  - は使いません
  - にはしません
  - にはなりません
  - ません
  - れない
  - しない
  negative_words: [ない, なく, なかっ, なけれ, ません, ず, ぬ, なし, 無, 不, 未, 非, 否, だめ, るな, 言わん, おかん, 眠れん]
  implied_negations: [拒否, 拒む, 拒ん, 断る, 断っ, 断り, 避け, 禁止, 困難, かねま, かねる, にくい, づらい, だけ, のみ]
  rejections_after: [の代わりに, のかわりに, に代わって, に代わり, に代えて, 以外, は間違い, は誤り, は無効, は却下, をやめて, はやめて, を取りやめ, は取りやめ]
  old: [当初, 当初は, 元々, もともと, 本来, 以前, 従来, 変更前, 旧, 元の, なぜなら]
  old_after: [から, の予定でした, の予定だった, 予定でした, でしたが, だったが, だったのが, は中止, はキャンセル, は取り消, を変更]
  new: [現在, 現在は, 今は, 今後は, 最終的に, 変更後, 新たに, 新しく, 代わりに, 結局, 今]
  new_after: [に変更, へ変更, へと変更, に変わ, に延期, へ延期, まで延期, に延長, まで延長, に移, へ移, に繰り上げ, に繰り下げ, に前倒し, に早ま, に振り替え, になりました, となりました, になった, に決ま, に決定, に戻, に増, に減, に引き上げ]
  ranges: [から]
  alternatives: [または, 又は, あるいは, もしくは, それとも, ないし, か]
  conjunctions: [と, および, 及び, そして]
  contrasts: [しかし, ただし, ですが, ますが, だが, けれど, けど, なぜなら, ので, したがって]
  fillers: [の, に, で, は, が, を, へ, と, です, だ, である, でございます, まで, までに, お, ちょうど, 頃, ごろ, 毎週, 個, 枚, 本, 人, 名, 番, 号, につき, あたり]
  predicates: [は, ます, ました, ません, される, された, ている, になる]
  which: [何, どの, どんな, 何の, どちらの]
  rates: [あたり, 当たり, につき, ずつ, 各]
  corrections: [実は, いや, 訂正, 待って, やはり, やっぱり]
  empty_reasons: [本文, 文章, 筆者, 著者, 書いて, 示して, 明らか, 明確, 文脈, 質問, 答え, 回答, 正しい]
weekdays:
  mon: [月曜, げつようび]
  tue: [火曜, かようび]
  wed: [水曜, すいようび]
  thu: [木曜, もくようび]
  fri: [金曜, きんようび]
  sat: [土曜, どようび]
  sun: [日曜, にちようび]
months:
  '1': [一月]
  '2': [二月]
  '3': [三月]
  '4': [四月]
  '5': [五月]
  '6': [六月]
  '7': [七月]
  '8': [八月]
  '9': [九月]
  '10': [十月]
  '11': [十一月]
  '12': [十二月]
numbers:
  '0': [ゼロ, 零]
  '12': [一ダース]
letters: {
  A: [エー, エイ], B: [ビー], C: [シー], D: [ディー], E: [イー], F: [エフ], G: [ジー], H: [エイチ], I: [アイ],
  J: [ジェー, ジェイ], K: [ケー, ケイ], L: [エル], M: [エム], N: [エヌ], O: [オー], P: [ピー], Q: [キュー], R: [アール],
  S: [エス], T: [ティー], U: [ユー], V: [ブイ], W: [ダブリュー], X: [エックス], Y: [ワイ], Z: [ゼット]}
not_values:
- 朝ご飯
- 昼ご飯
- 夕ご飯
- 晩ご飯
- 夜ご飯
- 朝ごはん
- 昼ごはん
- 夕ごはん
- 晩ごはん
- 夜ごはん
- 朝御飯
- 昼御飯
- 夕御飯
- 晩御飯
- カメラ
- 確かめ
- コメント
- 米国
- 欧米
- 温泉
- 地下鉄
- 十分に
- 十分な
- 十分だ
- 十分です
- 不十分
- 一緒
- 一方
- 一切
- 一部
- 一式
- 一行
- 一覧
- 一般
- 一致
- 一応
- 一番
- 一体
- 一時的
- 唯一
- 統一
- 同一
- 万一
- 万が一
- 万全
- 千葉
- 百貨店
- 八百屋
- 四角
- 三角
- 再三
- 必ず
- まず
- はず
- ずつ
- ずっと
- ずれ
- ずら
- いずれ
- わずか
- だけでなく
- だけではなく
- これから
- それから
- ですから
- だから
- 朝食
- 夜勤
- 夜行
- 夕食
- 昼食
- 晩餐
- 日本
- 本日
- 本人
- 本当
- から開始
- から始ま
- からスタート
- から出発
- から販売
- から許可
- から支給
- から受け取
- からです
- から着工
- から行
- から開催
- 変わりません
- 変更ありません
- 変更はありません
- 間違いありません
- なければなりません
- なければいけません
- なくてはなりません
decimal_words: [点]
dates: ['{month}{day}日', '{month}の{day}日']
clock:
  hour: ['{hour}時']
  half_past: ['{hour}時半']
  minutes_past: ['{hour}時{minute}分', '{hour}時{minute}']
  minutes_to: ['{hour}時{minute}分前', '{hour}時の{minute}分前']
  noon: [正午]
  midnight: [真夜中]
  am: [午前, 午前中, 朝, 早朝, 今朝, 明朝, 翌朝, 明け方, 未明]
  pm: [午後, 夕方, 夕刻, 昼過ぎ]
  night: [夜, 今夜, 晩, 今晩, 夜間, 深夜]
examples:
- text: '**金曜日の午後4時半**'
  gives: [weekday: fri, time: 16:30]
  not: [time: 04:30, time: 16:00]
- text: 日曜の朝九時十分です。
  gives: [weekday: sun, time: 09:10]
  not: [time: 21:10]
- text: 夕方6時20分前
  gives: [time: 17:40]
  not: [time: 18:20]
- text: 十一月二十三日
  gives: [date: 11-23]
  not: [date: 01-23]
- text: ６月２１日
  gives: [date: 06-21]
  not: [weekday: mon, weekday: sun]
- text: （水）14:40
  gives: [weekday: wed, time: 14:40]
- text: 三千五十円
  gives: [number: '3050']
  not: [number: '50']
- text: 百五人
  gives: [number: '105']
  not: [number: '150']
- text: 1万2500個
  gives: [number: '12500']
- text: 月曜日から木曜日に変更されました。
  gives: [weekday: thu]
  not: [weekday: mon]
- text: 火曜日ではなく金曜日です。
  gives: [weekday: fri]
  not: [weekday: tue]
- text: 火曜日の代わりに金曜日
  gives: [weekday: fri]
  not: [weekday: tue]
- text: 水曜日ではありません。
  not: [weekday: wed]
- text: 月曜日か木曜日
  not: [weekday: mon, weekday: thu]
- text: 7月8日から販売できます。
  gives: [date: 07-08]
- text: いいえ、皮肉を言っています。
  verdict: no
- text: 答えは「はい」です。
  verdict: yes
- text: 文章からは判断できません。
  verdict: none
- text: はい、またはいいえ
  verdict: none
- text: いやはや、難しい質問です。
  verdict: none
stamps:
  prompt.passage:
    origin: model-translated
    source_hash: b60dc62e08d7
    text_hash: d0bbe7209743
  prompt.question:
    origin: model-translated
    source_hash: 97c01e56b67b
    text_hash: c9ba2d0a7e4d
  prompt.labels:
    origin: model-translated
    source_hash: 47628cda526a
    text_hash: 293535908163
  prompt.answer:
    origin: model-translated
    source_hash: d507e164e63c
    text_hash: ed4ccc3b2f92
  prompt.example:
    origin: model-translated
    source_hash: ec3cce983035
    text_hash: f9b1db40d1d4
  prompt.task:
    origin: model-translated
    source_hash: 2c7cc5c1950a
    text_hash: f4fe7ebfe179
  prompt.pick_label:
    origin: model-translated
    source_hash: e9844631557f
    text_hash: 0b64b855a082
  wordings.semantic_reversal.1:
    origin: model-translated
    source_hash: d1105fc6a96a
    text_hash: c7b47d3659b1
  wordings.semantic_reversal.2:
    origin: model-translated
    source_hash: cf65cb0ddc75
    text_hash: fc5698f36ed7
  wordings.semantic_reversal.3:
    origin: model-translated
    source_hash: 3dbaed2daae9
    text_hash: 39a3c88e0a7e
  wordings.final_state.1:
    origin: model-translated
    source_hash: 1582a23ac2ef
    text_hash: be64c606b9fb
  wordings.final_state.2:
    origin: model-translated
    source_hash: b7f3b140b294
    text_hash: b01e051bf546
  wordings.final_state.3:
    origin: model-translated
    source_hash: ab65f863ccf0
    text_hash: d00821d54a1c
  wordings.language_purity.1:
    origin: model-translated
    source_hash: c30b96957b23
    text_hash: 479c8c35984d
  wordings.language_purity.2:
    origin: model-translated
    source_hash: 48066b99a2a4
    text_hash: 63737cc3b12c
  wordings.language_purity.3:
    origin: model-translated
    source_hash: d1e344c0b2d1
    text_hash: b34dbca58092
  words.yes:
    origin: model-translated
    source_hash: eafee54d6230
    text_hash: 71aad2ef47b3
  words.no:
    origin: model-translated
    source_hash: 187a15a074f0
    text_hash: 64bc7dc51d46
  history_wordings.1:
    origin: model-translated
    source_hash: ee7453655420
    text_hash: 4ea78264e503
  history_wordings.2:
    origin: model-translated
    source_hash: 7983911a5bc5
    text_hash: 19074f491671
  history_wordings.3:
    origin: model-translated
    source_hash: e8f8e9fc4d0f
    text_hash: ed45fe4e2cfd
  history_wordings.4:
    origin: model-translated
    source_hash: 5ad9ded37cfa
    text_hash: cdcb6c2bb950
  history_wordings.5:
    origin: model-translated
    source_hash: 3e539ddce95a
    text_hash: 225e7916009a
  history_wordings.6:
    origin: model-translated
    source_hash: a193857bc2ea
    text_hash: 389b299aef53
