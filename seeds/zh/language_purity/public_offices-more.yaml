- id: tanker-parks-by-the-statue
  origin: model-translated
  content: |-
    主管道维修期间，送水车将停在雕像旁供应饮用水。昨天的传单让大家去教堂，但那条巷子太窄，车开不进去。放水时间是上午8:40，不是早上7:00。请自带干净的水桶。
  question: 送水车将停在哪里，几点开始放水？
  terms:
    statue: [雕像, 塑像, 雕塑, 纪念碑]
    church: [教堂]
  reply: 送水车将停在雕像旁，上午8:40开始放水。

  source_hash: c91b9f12eca0
  text_hash: 0b63459a860e
- id: boat-licence-only-suspended
  origin: model-translated
  content: |-
    尊敬的持证人：委员会决定暂停您的船舶执照。此前关于吊销执照的通知是在收到您的机修师报告之前发出的，现以本通知为准。该措施原定11月18日生效，后推迟到11月25日。鉴于您告知今年的营运季结束得早，希望尽快了结此事，措施将于11月4日开始执行。
  question: 执照将被如何处理，几月几日生效？
  terms:
    suspended: [暂停, 暂扣, 中止, 停用, 暂时吊销]
    revoked: [吊销, 撤销, 注销]
  reply: 执照将被暂停，11月4日生效。

  source_hash: a44cf3592ac7
  text_hash: aac3cf9f6105
- id: stallholder-counted-out-of-the-quorum
  origin: model-translated
  content: |-
    旧监狱原定6月25日作为博物馆重新开放。一项改作市场的动议获得通过，参加表决的有五名议员，正好是表决有效的最低人数。随后河滨区议员离场。开面包店的议员到会，在场者一致同意把开放日期提前到6月11日。书记员事后指出，拥有摊位的议员在表决建筑用途时不能计入人数，表决日期时则可以，而河滨区议员有两个摊位。其他人均无利害关系。无效的表决不改变任何事项。
  question: 旧监狱将作为什么重新开放，几月几日开放？
  terms:
    museum: [博物馆, 博物院]
    market: [市场, 集市]
  reply: 旧监狱将于6月11日作为博物馆重新开放。

  source_hash: f53932a86bf2
  text_hash: db90d0523b64
- id: bakery-stays-on-the-odd-side
  origin: model-translated
  content: |-
    本街的专项回收原先通知在星期一，收玻璃。后来清运站作了更改：双号门牌星期三收废纸，单号门牌星期五收电池。街角17号的面包店要求跟街对面的住户一起收，因为它的侧门朝着那边。清运站同意了，条件是那扇门得开在本街上。检查员发现门开在小巷里，只不过能清楚地望见对面的房子。面包店要求维持最初的安排，也被拒绝了。
  question: 将从面包店收走什么，星期几来收？
  terms:
    batteries: [电池]
    glass: [玻璃]
    paper: [废纸, 纸张, 纸类]
  reply: 星期五将从面包店收走电池。
  source_hash: bdbcf54dccb8
  text_hash: 95fa1ccc8e1c
