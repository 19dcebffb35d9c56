- id: expense-claims-close-early
  origin: model-translated
  content: |-
    Các đồng nghiệp thân mến, xin gửi những đề nghị thanh toán chi phí cuối cùng của năm nay chậm nhất vào ngày 12 tháng 12. Sổ tay nhân viên ghi ngày 20 tháng 12, nhưng bộ phận kế toán đang chuyển sang phần mềm mới và cần thêm thời gian. Các đề nghị được duyệt sẽ được chi trả vào ngày 29 tháng 12 như thường lệ.
  question: Đề nghị thanh toán chi phí phải được gửi chậm nhất vào ngày tháng nào?

  source_hash: 881a5ea2347e
  text_hash: 08268a04bcc4
- id: planning-meeting-trial-ends
  origin: model-translated
  content: |-
    Nhóm đã xem xét lại cuộc họp kế hoạch hằng tuần, vốn được tổ chức vào thứ Ba cho đến mùa xuân. Sau đó cuộc họp được thử vào thứ Sáu, khi một nửa nhân viên làm việc tại nhà, và tiếp theo là vào thứ Hai, khi chưa có số liệu bán hàng. Người thiết kế đề xuất thử thứ Tư. Những người còn lại đã chán thử nghiệm, và nhóm quyết định quay về cách sắp xếp có trước cả hai lần thử.
  question: Từ nay cuộc họp kế hoạch sẽ được tổ chức vào ngày nào trong tuần?

  source_hash: 813207f52229
  text_hash: 7ec6da3329ae
- id: night-shift-swap-half-undone
  origin: model-translated
  content: |-
    Giám sát viên: Trực đêm tuần này là thợ hàn vào thứ Hai, thợ mộc vào thứ Năm, thợ điện vào thứ Bảy và thợ học việc vào Chủ nhật.
    Thợ hàn: Tôi và thợ mộc đã đổi đêm trực cho nhau.
    Thợ mộc: Và sau đó tôi đã đổi đêm nhận từ anh ấy với thợ điện.
    Thợ học việc: Em đã đổi với thợ hàn, nhận đêm mà anh ấy có sau tất cả những lần đổi đó.
    Giám sát viên: Thợ học việc không thể làm đêm đó, sáng hôm sau cô ấy phải đi học. Lần đổi của cô ấy bị hủy, những lần khác giữ nguyên.
    Thợ điện: Vậy tôi cũng hủy lần đổi của mình được không? Chuyến thăm của chị tôi bị hủy rồi.
    Thợ mộc: Xin lỗi, tôi mua vé hòa nhạc mất rồi.
  question: Ca đêm của thợ mộc rơi vào ngày nào trong tuần?
  source_hash: f2bb63912c25
  text_hash: 251d6b46af9d
