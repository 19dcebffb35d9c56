- id: finishers-want-to-get-dry
  origin: model-translated
  content: |-
    Ban tổ chức đã xem xét lại quà tặng cho những người về đích giải chạy bùn. Những cây nến được chọn tháng trước không được vận động viên nào ưa, và thay vào đó mỗi người sẽ nhận một chiếc khăn tắm. Số người đăng ký tăng, nên đơn hàng đã được nâng từ 120 lên 160. Thủ quỹ thở dài rồi ký.
  question: Món quà nào đang được đặt cho những người về đích, và số lượng bao nhiêu?
  terms:
    towel: [khăn tắm, khăn, khăn lau, khăn bông, khăn mặt]
    candle: [nến, đèn cầy]
  reply: Ban tổ chức đang đặt 160 chiếc khăn tắm cho những người về đích.

  source_hash: 6d19f5733236
  text_hash: ac208d10fda3
- id: swimmers-back-in-the-lake
  origin: model-translated
  content: |-
    Các bạn trong nhóm bơi ơi, xin lỗi vì nhắn nhiều quá. Buổi bơi sáng mai vốn định diễn ra ở hồ, và tối qua tôi đã chuyển ra sông vì có rong. Giờ rong đã được dọn sạch, nên hãy bỏ qua việc chuyển đó. Điều thật sự thay đổi là giờ bắt đầu, tức 7 giờ 50. Nhân viên cứu hộ không thể đến lúc 7 giờ 15 như thường lệ, và không ai được xuống nước khi vắng cô ấy.
  question: Buổi bơi ngày mai sẽ diễn ra ở đâu, và bắt đầu lúc mấy giờ?
  terms:
    lake: [hồ, hồ nước]
    river: [sông]
  reply: Buổi bơi ngày mai sẽ diễn ra ở hồ và bắt đầu lúc 7 giờ 50 sáng.

  source_hash: 7b9dc2ea274f
  text_hash: d32cb6013899
- id: juniors-inherit-the-seniors-slot
  origin: model-translated
  content: |-
    Theo kế hoạch mùa giải, nhóm nhỏ tuổi chạy trong rừng vào thứ Ba. Nhóm lớn tuổi được giao bãi biển. Ngày của họ là thứ Sáu. Từ đó đến nay, việc đốn cây đã khiến đường chạy của nhóm nhỏ tuổi bị đóng, và hai nhóm đã đổi ngày cho nhau để hợp với thời khóa biểu ở trường. Nhóm nhỏ tuổi được đề nghị dùng đồng cỏ, nhưng huấn luyện viên của nhóm nói cô chỉ nhận nếu nhóm lớn tuổi từ chối dùng chung địa điểm của họ. Nhóm lớn tuổi càu nhàu suốt một tiếng rồi đồng ý dùng chung. Đề nghị chạy vào Chủ nhật của phụ huynh đã được chấp thuận, rồi chính phụ huynh rút lại, nên việc đổi ngày vẫn có hiệu lực.
  question: Nhóm nhỏ tuổi sẽ chạy ở đâu, và vào ngày nào trong tuần?
  terms:
    beach: [bãi biển, bờ biển, biển, bãi cát, bãi tắm]
    forest: [rừng, khu rừng]
    meadow: [đồng cỏ, bãi cỏ, cánh đồng, thảo nguyên]
  reply: Nhóm nhỏ tuổi sẽ chạy trên bãi biển vào thứ Sáu.
  source_hash: 12726b4dced2
  text_hash: a0b6c1175a42
