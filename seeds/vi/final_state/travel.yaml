- id: island-ferry-half-right-correction
  origin: model-translated
  content: |-
    Văn phòng cảng: Do gió mạnh, chuyến phà ra đảo của quý khách sẽ khởi hành vào thứ Tư lúc 11 giờ 25 thay vì thứ Hai lúc 08 giờ 15.
    Văn phòng cảng: Đính chính: tin nhắn của chúng tôi lẽ ra phải ghi là thứ Năm lúc 09 giờ 50.
    Hành khách: Bảng ở bến ghi thứ Bảy lúc 16 giờ 40. Đó có phải chuyến của chúng tôi không?
    Văn phòng cảng: Đó là chuyến tàu quay về. Tuy nhiên, lời đính chính của chúng tôi chỉ đúng một nửa. Chúng tôi không có lý do gì để sửa ngày thay thế đã thông báo lúc đầu, nhưng giờ đã đính chính thì vẫn giữ nguyên. Xin lỗi vì sự lộn xộn này.
  question: Phà khởi hành ra đảo vào thứ mấy và lúc mấy giờ?

  source_hash: 68cc990243c1
  text_hash: b3025927c22c
- id: night-coach-bay-resurfaced
  origin: model-translated
  content: |-
    Hành khách đi chuyến xe đêm ra vùng biển lưu ý: vé của quý khách ghi ô đỗ C4, hiện đang đóng để trải lại mặt đường. Xin mang hành lý đến ô đỗ A17, nơi tài xế sẽ làm thủ tục cho quý khách. Xin đừng xếp hàng ở ô đỗ A12, dành cho xe đưa đón sân bay, hay ở ô đỗ D9, chỉ dành cho xe đến.
  question: Chuyến xe đêm ra vùng biển khởi hành từ ô đỗ nào?

  source_hash: 663b490d061e
  text_hash: d157c7b3a98c
- id: mountain-hut-forwards-its-terms
  origin: model-translated
  content: |-
    Chào mọi người, cuối cùng nhà nghỉ trên núi cũng đã trả lời về đêm chúng ta ở đó, mà tôi đã đặt vào ngày 14 tháng 7. Người quản lý viết: "Bão đã thổi bay một phần mái nhà của chúng tôi, nên tôi đã chuyển đoàn của bạn sang ngày 21 tháng 7. Nếu không thể được, tôi cũng còn giường vào ngày 28 tháng 7. Xin trả lời bằng tiếng Thụy Điển, vì đồng nghiệp của tôi phụ trách đặt chỗ và không đọc được thứ tiếng nào khác." Tôi đã báo họ rằng phương án đầu trong hai phương án đó hợp với chúng ta. Tôi cần phần tiền của mọi người chậm nhất vào ngày 30 tháng 6.
  question: Đoàn sẽ ở lại nhà nghỉ trên núi vào ngày tháng nào?
  source_hash: 95f8b22727e2
  text_hash: 7cd97fe36eb2
