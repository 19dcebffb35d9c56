- id: grandpas-cake-from-next-door
  origin: model-translated
  content: |-
    Em biết em đã hứa làm cho ông một chiếc bánh dâu tây, nhưng hàng ở chợ bị mốc, còn anh đào thì đắt cắt cổ. Rồi bà hàng xóm mang sang một túi chanh hái từ cây nhà bà ấy, nên em dùng chỗ đó thay vào. Bánh đang để nguội. Anh mang nến đến được không?
  question: Trong bánh của ông có loại quả nào?
  terms:
    strawberry: [dâu tây, dâu]
    cherry: [anh đào, sơ ri, se-ri]
    lemon: [chanh, chanh vàng, chanh tây]
  source_hash: 45bad68226d2
  text_hash: 455218995b4d

- id: hidden-present-keeps-moving
  origin: model-translated
  content: |-
    Anh đây, đừng bật loa ngoài nhé. Chiếc xe trượt quà sinh nhật của con bé không còn ở nhà để xe nữa, vì nó vào đó tìm đôi giày trượt. Anh đã mang xe xuống tầng hầm, nhưng cái hộp bắt đầu mềm ra vì ẩm. Mẹ em bảo thử để ngoài ban công, cứ như con bé không bao giờ nhìn ra cửa sổ vậy. Thế nên anh vừa vác nó lên gác mái, và cái lưng của anh bảo nó sẽ ở yên đó.
  question: Hiện giờ chiếc xe trượt được giấu ở đâu?
  terms:
    garage: [nhà để xe, nhà xe, ga-ra, gara]
    cellar: [tầng hầm, hầm, hầm rượu]
    balcony: [ban công, sân thượng]
    attic: [gác mái, gác xép, gác, áp mái, tầng áp mái, tầng mái, gác thượng]
  source_hash: 370c3586a50f
  text_hash: 33a6766bbc8f

- id: anniversary-lunch-crossed-messages
  origin: model-translated
  content: |-
    Chị gái: Bữa trưa kỷ niệm ngày cưới đã đặt vào ngày 6 tháng 6.
    Em trai: Hôm đó em ở nước ngoài. Em đã gọi điện dời sang ngày 13 tháng 6.
    Chị gái: Chị chưa thấy tin đó, và chị đã gọi sau em rồi dời sang ngày 27 tháng 6.
    Em trai: Họ vừa gọi lại, rối cả lên. Họ giữ thay đổi của em, và tưởng lịch của chị là một đoàn khác. Em đã bảo họ hủy lịch của em.
    Chị gái: Thôi chết. Một phút trước chị đã bảo họ hủy lịch của chị.
    Mẹ: Họ làm cả hai, và những bàn đó có người đặt mất rồi. Mẹ đã lấy bàn duy nhất còn lại, vào ngày 20 tháng 6, và không ai được gọi cho họ nữa.
    Em trai: Mình hỏi lại ngày ban đầu được không ạ? Chuyến đi của con bị hủy rồi.
    Mẹ: Mẹ vừa nói gì nào?
  question: Bữa trưa kỷ niệm ngày cưới diễn ra vào ngày tháng nào?
  source_hash: 05483c349ab9
  text_hash: 250300eeb3cf
