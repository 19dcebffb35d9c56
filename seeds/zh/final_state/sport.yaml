- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    各位队友，坏消息：球场的照明灯坏了，星期四晚上7:45肯定练不成了。场地管理员给我们找了个白天的时段，我们星期日上午10:30还在原来那块场地练。两件球衣都带上，水也多带点。
  question: 球队将在星期几的几点训练？

  source_hash: 5a0a49f2b09d
  text_hash: df243e530212
- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    俱乐部秋季赛原计划在海滩举行，前提是海岸警卫队批准路线。如未获批准，就改到森林；若护林员也反对，则改到体育场。现在海岸警卫队已经拒绝了我们，护林员则来信预祝比赛顺利。无论如何，赛后野餐都在湖边进行。
  question: 秋季赛将在哪里举行？
  terms:
    beach: [海滩, 沙滩, 海边, 海滨]
    forest: [森林, 树林, 林地, 林中]
    stadium: [体育场, 运动场, 球场]
    lake: [湖, 湖边, 湖泊, 湖畔]
  source_hash: 87bf6264b6d8
  text_hash: c7c172b74211

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    接力队员们，秩序册上你们的决赛是15:20，而且始终排在跨栏开赛后二十五分钟。跨栏因下雨推迟了半小时，后来播音员又说还要再推迟四十分钟。她刚刚更正了：再推迟的是十五分钟，四十分钟说的是跳远，跳远现在是16:30。我请裁判把我们推到17:00，好让我们的跳远选手也能上场，结果白费口舌。15:10到帐篷找我。
  question: 接力决赛将在几点开始？
  source_hash: 88f747ab11aa
  text_hash: f183b097bc37
