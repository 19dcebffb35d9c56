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
