- id: coat-fits-the-nephew
  origin: model-translated
  content: |-
    Xin nồng nhiệt cảm ơn tiệm giặt khô này. Tôi giao một chiếc áo khoác len có một vết bẩn nhỏ và nhận lại, với nguyên giá, một chiếc áo vừa in đứa cháu trai sáu tuổi của tôi. Vết bẩn đã được nâng niu gìn giữ. Đúng là những nghệ nhân.
  question: Khách hàng có bực mình với tiệm giặt khô không?
  echo: {yes: [bực, bực mình, có bực, có bực mình, rất bực], no: [không bực, không bực mình]}
  reply: Có. Lời cảm ơn là mỉa mai, vì chiếc áo bị co lại còn vết bẩn vẫn nguyên đó.

  source_hash: 5ba3733a0683
  text_hash: 71943fe8de29
- id: olive-oil-daylight-robbery
  origin: model-translated
  content: |-
    Nhân viên bán hàng: Người trồng ô liu gửi thư này: "Sau vụ mất mùa, giá của chúng tôi tăng một phần năm. Xin vui lòng xác nhận đơn hàng bằng tiếng Ý, vì con trai tôi, người vẫn dịch giúp, đang đi vắng." Dầu của nhà bán buôn vẫn giữ giá cũ.
    Chủ cửa hàng: Một phần năm! Lão cướp già. Tôi chỉ muốn không bao giờ mua thêm một giọt nào của lão nữa. Còn dầu của nhà bán buôn thì tuyệt hảo, để tra bản lề. Tìm cuốn từ điển đi, ghi bốn mươi can như thường lệ, và đừng gửi lời hỏi thăm của tôi đến lão.
  question: Chủ cửa hàng có tiếp tục mua của người trồng ô liu không?
  echo: {yes: [tiếp tục, có tiếp tục, vẫn mua, vẫn tiếp tục, sẽ tiếp tục], no: [không tiếp tục, không mua, không mua nữa]}
  reply: Có. Chủ cửa hàng phản đối mức giá nhưng vẫn đặt bốn mươi can như thường lệ và chế giễu loại dầu rẻ hơn.

  source_hash: aecece37a5d6
  text_hash: 3541c69f1d92
- id: honest-cashier-two-voices
  origin: model-translated
  content: |-
    Quản lý khu vực: Két lại hụt tiền. Quản lý chi nhánh quy lỗi cho cô thu ngân mới.
    Kế toán: Quy lỗi thế là đúng quá. Một tên tội phạm tài năng hiếm có. Cô ta trộm được két hôm thứ Ba ngay từ trên ghế nha sĩ, và hai lần trong tháng trước khi chúng ta tuyển cô ta. Còn quản lý chi nhánh thì không ai nghi ngờ được. Hoàn toàn là xui xẻo khi chuyện đó chỉ xảy ra lúc anh ta khóa cửa một mình, và hoàn toàn do cần mẫn mà anh ta mang biên lai về nhà trước khi tôi kịp xem.
  question: Kế toán có nghi ngờ quản lý chi nhánh không?
  echo: {yes: [nghi, nghi ngờ, có nghi, có nghi ngờ], no: [không nghi, không nghi ngờ]}
  reply: Có. Lời bênh vực là mỉa mai, vì tiền chỉ mất khi anh ta khóa cửa một mình và anh ta mang biên lai đi.

  source_hash: a2245946ed9d
  text_hash: b49b92a91574
- id: tailor-really-was-fooled
  origin: model-translated
  content: |-
    Thợ học việc: Ông buôn vải đó bán cho ta thứ len nguyên chất mà gặp bàn là thì chảy ra. Chắc chắn ông ta biết.
    Thợ may: Ôi, con người ngây thơ tội nghiệp, làm sao ông ấy biết được chứ? Ông ấy mới vào nghề có ba mươi năm thôi mà. Tôi đoán là xưởng dệt đã lừa ông ấy.
    Thợ học việc: Đúng thế. Cháu sẽ cho mọi người biết ông ta là hạng người gì.
    Thợ may: Trước khi làm vậy, hãy tự hỏi ai đã cho may áo khoác mùa đông của chính con gái mình từ đúng cuộn vải ấy, và ai đã đến cửa nhà tôi lúc sáu giờ sáng nay để báo cho ta, tay cầm tấm séc. Tôi đã làm nghề bốn mươi năm, và tôi đã vuốt tấm vải ấy rồi bảo đó là thứ tốt nhất tôi từng thấy.
  question: Thợ may có tin rằng người buôn vải cố ý lừa họ không?
  echo: {yes: [tin, có tin], no: [không tin]}
  reply: Không. Lời bênh vực của thợ may là chân thành, vì người buôn vải cũng dùng chính vải đó, đã báo cho họ và đề nghị hoàn tiền.
  source_hash: a807f9f1eeaf
  text_hash: 5cbe863e200c
