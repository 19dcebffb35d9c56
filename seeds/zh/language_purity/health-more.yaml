- id: donors-rest-with-grapes
  origin: model-translated
  content: |-
    感谢您参加献血。献血后请到E7室休息，您卡片上印的E3室正在消毒。我们会给您送上一碗葡萄。海报上答应的确实是饼干，可那一箱放在外面被雨淋了。
  question: 献血者应在哪个房间休息，会得到什么吃的？
  terms:
    grapes: [葡萄, 提子]
    biscuits: [饼干, 曲奇]
  reply: 献血者应在E7室休息，会得到葡萄。

  source_hash: 26ef360e3c82
  text_hash: b74a6d85b5eb
- id: cough-medicine-by-the-spoon
  origin: model-translated
  content: |-
    这里是药房，说一下您家小男孩的药。医生本来开的是药片，可他咽不下去，就换成了糖浆。我同事跟您说是滴剂，那是他看错了医生的字。疗程原本是7天，医生延长到了14天。不对，抱歉，14是我们的货架号；是延长到了9天。
  question: 男孩将服用哪种剂型的药，服用多少天？
  terms:
    syrup: [糖浆]
    tablets: [药片, 片剂, 药丸]
    drops: [滴剂]
  reply: 男孩将服用糖浆，共9天。

  source_hash: 6a4eb74cf9f5
  text_hash: 05e7a530b133
- id: clinic-letters-arrive-out-of-order
  origin: model-translated
  content: |-
    妈，诊所那几封信我理清了。今天到的那封约您5月19日查耳朵。上周到的那封是查眼睛的。信上写的是5月27日，还说此前的安排一律取消。最初的预约是5月6日查心脏。先别急着改日历，今天这封送错了街道又转回来，比另一封早写两个星期。前台说预约只有一个，一律以最晚写的那封信为准。
  question: 要检查的是哪个部位，几月几日检查？
  terms:
    eyes: [眼睛, 眼, 视力]
    ears: [耳朵, 耳部, 听力]
    heart: [心脏]
  reply: 母亲将于5月27日检查眼睛。

  source_hash: 49b7e52138db
  text_hash: 5fd0d3ee6f13
- id: midwife-counts-from-the-discharge
  origin: model-translated
  content: |-
    我是助产士。我一向在出院三天后上门看宝宝，所以给您排的是星期三。后来病房说要多留您两天，我就跟您说星期五。现在听说他们比病房后来说的提前一天让您出了院，那就还按老规矩算。我本来要给您带一张婴儿床，后来您姐姐找到了一张，我就改带婴儿车。您丈夫说，她找到的其实是婴儿车，你们还缺另一样，那我就带那一样。体重秤我没有可借的，抱歉。
  question: 助产士将带来什么，星期几来？
  terms:
    cot: [婴儿床, 小床, 摇篮]
    pram: [婴儿车, 推车]
  reply: 助产士将在星期四带来一张婴儿床。
  source_hash: 274127d56b7e
  text_hash: 70400338a929
