- id: fishing-permits-under-canvas
  origin: model-translated
  content: |-
    Kính gửi người nộp đơn, chúng tôi từng viết rằng giấy phép câu cá năm nay sẽ được phát tại thư viện. Trần nhà ở đó đang được sửa, nên thay vào đó nhân viên của chúng tôi sẽ tiếp quý vị trong một chiếc lều có sưởi. Xin mời đến vào ngày 23 tháng 1. Lịch hẹn trước đây, ngày 9 tháng 1, bị hủy vì con dấu chưa về.
  question: Giấy phép câu cá sẽ được phát ở đâu, và vào ngày tháng nào?
  terms:
    tent: [lều, nhà bạt, lều bạt, rạp, lều trại, trại, nhà lều]
    library: [thư viện]
  reply: Giấy phép câu cá sẽ được phát trong một chiếc lều có sưởi vào ngày 23 tháng 1.

  source_hash: 715f7c7854fc
  text_hash: e14c9f65d24e
- id: canal-path-gets-willows
  origin: model-translated
  content: |-
    Trước đây hội đồng đã duyệt 45 cây cho con đường ven kênh, tất cả đều là cây thông. Người làm vườn giải thích rằng rễ của chúng sẽ thối trong đất ẩm như vậy, và các ủy viên đồng ý trồng liễu. Vì loại này tỏa tán rộng hơn, số lượng được giảm xuống còn 34. Đợt trồng riêng 60 cây bách ở nghĩa trang vẫn tiến hành như cũ. Lời phàn nàn của một cư dân về lá rụng đã được ghi nhận.
  question: Loại cây nào sẽ được trồng dọc con đường ven kênh, và bao nhiêu cây?
  terms:
    willow: [liễu, liễu rủ, dương liễu]
    pine: [thông, cây thông]
  reply: Hội đồng sẽ trồng 34 cây liễu dọc con đường ven kênh.

  source_hash: 1961555cf1ea
  text_hash: d5d12343bf5c
- id: market-stall-appeal-half-won
  origin: model-translated
  content: |-
    Kính gửi tiểu thương, ông đã nộp đơn xin bán mật ong từ ngày 1 tháng 7. Thay vào đó, ban quản lý chợ cấp phép cho ông bán trứng, do ngành hàng này ít người bán hơn, và hoãn ngày bắt đầu đến ngày 8 tháng 7. Khi ông khiếu nại, bà phó ban đã đổi mặt hàng thành phô mai và ngày bắt đầu thành ngày 15 tháng 7. Nay tòa kết luận rằng bà phó ban không có thẩm quyền xét khiếu nại, nên quyết định của bà vô hiệu toàn bộ. Tự xem xét lại quyết định của ban quản lý, tòa đổi sang cấp phép cho ông bán mặt hàng ông đã xin, nhưng giữ nguyên việc hoãn. Không thể khiếu nại thêm.
  question: Hiện tiểu thương được cấp phép bán gì, và từ ngày tháng nào?
  terms:
    honey: [mật ong, mật]
    eggs: [trứng]
    cheese: [phô mai, pho mát, phó mát, phomai, phô mát]
  reply: Tiểu thương được cấp phép bán mật ong bắt đầu từ ngày 8 tháng 7.
  source_hash: f672995c556f
  text_hash: 77e08221f22e
