- id: chimney-sweep-key-in-basket
  origin: model-translated
  content: |-
    扫烟囱的师傅本来星期三来，可他的货车坏了，改成星期六来。我原想把钥匙给他留在花盆底下。可风老是把它吹倒，所以我会改放在门边的篮子里。
  question: 扫烟囱的师傅哪天来，钥匙会放在哪里？
  terms:
    basket: [篮子, 篮, 筐, 篓]
    flowerpot: [花盆, 盆栽, 盆]
  reply: 扫烟囱的师傅星期六来，钥匙会放在门边的篮子里。
  source_hash: 4c151d0f800a
  text_hash: 8181114cbdaa
