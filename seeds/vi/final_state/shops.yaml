- id: wardrobe-follows-its-doors
  origin: model-translated
  content: |-
    Biên lai của quý khách ghi tủ quần áo sẽ được giao ngày 8 tháng 10. Rất tiếc, các cánh cửa gương khi đến nơi đã bị nứt, và nhà cung cấp hứa giao cánh mới vào ngày 13 tháng 10, rồi lại hoãn thêm bốn ngày. Chúng tôi giao hàng ba ngày sau khi nhận được cánh cửa, tính mọi ngày trên lịch. Quý khách có hỏi liệu chúng tôi có thể mang khung tủ đến vào ngày 15 tháng 10 rồi lắp cửa sau, nhưng thợ lắp của chúng tôi chỉ nhận chở nguyên bộ. Sáng nay nhà cung cấp xác nhận cánh cửa sẽ đến đây sớm hơn một ngày so với ngày họ đã điều chỉnh. Chiếc bàn đầu giường của quý khách không bị ảnh hưởng và vẫn sẽ đến vào ngày 11 tháng 10.
  question: Tủ quần áo sẽ được giao vào ngày tháng nào?

  source_hash: 8a0f1dbcbed9
  text_hash: 893df12b6f6c
- id: boots-wait-for-soles
  origin: model-translated
  content: |-
    Xin chào, thợ sửa giày đây, tôi gọi về đôi bốt chị gửi hôm 3 tháng 2. Phiếu của chị ghi là ngày 9 tháng 2 sẽ xong, nhưng người ta gửi nhầm đế cho tôi nên tôi phải đặt lại. Xin lỗi chị về việc này. Chị có thể đến lấy vào ngày 17 tháng 2, và tôi sẽ tặng thêm dây giày mới.
  question: Đôi bốt sẽ được sửa xong vào ngày tháng nào?

  source_hash: da2eead94b46
  text_hash: a07add9747cd
- id: sofa-in-a-fourth-colour
  origin: model-translated
  content: |-
    Ba sao. Tôi đặt chiếc ghế xô-pha này màu xám và một tháng sau được báo là loại vải đó đã ngừng sản xuất. Tôi đành chọn màu vàng, và họ giao màu đỏ. Công bằng mà nói, người quản lý đã đích thân đến, cho chở nó đi và để tôi chọn lại. Chiếc màu xanh lá được giao tuần trước rất êm, và tôi sẽ giữ nó.
  question: Chiếc ghế xô-pha mà người viết đánh giá đang có là màu gì?
  terms:
    grey: [xám, ghi]
    yellow: [vàng]
    red: [đỏ]
    green: [xanh lá, xanh lá cây, xanh lục, lục, xanh]
  source_hash: eadf65d324ca
  text_hash: bf9e6ae27c57
