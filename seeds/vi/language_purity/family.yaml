- id: family-portrait-keeps-moving
  origin: model-translated
  content: |-
    Lại là dì đây, về chuyện chụp ảnh gia đình. Quên bãi biển đi, vì xe lăn của ông bị lún trong cát. Sau đó mọi người chọn cây cầu, nhưng nó bị giàn giáo che kín, nên nhà mình sẽ chụp bên đài phun nước. Thợ ảnh cũng đã dời lịch của mình từ 10 giờ 30 sang 17 giờ 15, khi ánh sáng dịu hơn. Cháu nhớ ủi áo sơ mi, và mang lược cho cặp sinh đôi.
  question: Ảnh gia đình sẽ được chụp ở đâu và lúc mấy giờ?
  terms:
    fountain: [đài phun nước, đài phun, vòi phun nước, bồn phun nước, đài nước, tháp phun nước, hồ phun nước]
    beach: [bãi biển, bờ biển, biển, bãi cát, bãi tắm]
    bridge: [cây cầu, cầu, chiếc cầu]
  reply: Ảnh gia đình sẽ được chụp bên đài phun nước lúc 17 giờ 15.

  source_hash: 83cfb908fa1f
  text_hash: a5728d4858bd
- id: grandma-roasts-a-duck
  origin: model-translated
  content: |-
    Cháu yêu, bữa tối sinh nhật giờ chuyển sang Chủ nhật, vì anh cháu phải đi làm vào thứ Bảy, hôm mà nhà mình định tổ chức. Bà đã hứa với cháu món thịt cừu, nhưng hàng thịt chẳng có miếng nào đáng mua, nên bà sẽ quay một con vịt. Nhớ để bụng đói mà đến, và mang trả bà cái nồi to nhé.
  question: Món gì sẽ được quay cho bữa tối sinh nhật, và bữa tối diễn ra vào ngày nào trong tuần?
  terms:
    duck: [vịt, thịt vịt, vịt quay, vịt nướng]
    lamb: [thịt cừu, cừu]
  reply: Một con vịt sẽ được quay cho bữa tối sinh nhật vào Chủ nhật.

  source_hash: 8cf97e584ea5
  text_hash: 8cd2f62ff0c2
- id: wedding-present-after-the-aunts
  origin: model-translated
  content: |-
    Anh chị em họ chúng tôi đã thống nhất tặng một chiếc gương làm quà cưới, mỗi người góp 60 euro. Rồi chúng tôi đổi sang chọn một chiếc nôi, mỗi người 75 euro, kèm một quy ước: nếu đã có người họ hàng nào mua món đó rồi, chúng tôi sẽ tặng tủ sách và mỗi người thêm 10 euro vào phần góp ấy. Dì chúng tôi thề là dì chưa mua gì cả, nên tôi suýt đặt hàng. Hóa ra dì nói chính xác từng chữ: chồng dì mới là người mua, và nó đang được giấu trong nhà để xe của họ, đủ cả mấy thanh bập bênh nhỏ. Chú ấy ngỏ ý đem trả lại, nhưng chúng tôi nhất định không chịu. Đứa nhỏ nhất muốn quay về mức góp ban đầu và đã thua khi biểu quyết.
  question: Các anh chị em họ sẽ tặng gì, và mỗi người sẽ góp bao nhiêu tiền?
  terms:
    bookcase: [tủ sách, kệ sách, giá sách, kệ, tủ đựng sách, giá để sách, giá đựng sách, tủ]
    mirror: [gương, kiếng]
    cradle: [nôi, cũi]
  reply: Các anh chị em họ sẽ tặng một tủ sách, và mỗi người sẽ góp 85 euro.
  source_hash: 986a7b776083
  text_hash: 8756834d6637
