- id: stall-permit-deadline-holds
  origin: model-translated
  content: |-
    Thư ký nhắc lại rằng hạn nộp đơn xin giấy phép sạp chợ ban đầu là ngày 6 tháng 3. Vì mẫu đơn in muộn, tại phiên họp trước ủy ban đã gia hạn đến ngày 19 tháng 3. Đại diện tiểu thương kiến nghị gia hạn thêm đến ngày 9 tháng 4, và một số ủy viên đã nhiệt tình phát biểu ủng hộ. Kiến nghị không đạt được đa số phiếu. Giấy phép sẽ được phát từ ngày 23 tháng 4.
  question: Hạn chót nộp đơn xin giấy phép sạp chợ là khi nào?

  source_hash: b22173e5fdfe
  text_hash: 4d0adb7a4c39
- id: passport-desk-late-opening
  origin: model-translated
  content: |-
    Quầy hộ chiếu tiếp dân từ thứ Hai đến thứ Sáu. Nhiều năm qua quầy mở cửa đến tối vào thứ Ba, nhưng nay buổi tối hôm đó cần dành cho việc đào tạo nhân viên. Thay vào đó, kể từ bây giờ, những ai không thể đến trong giờ hành chính sẽ thấy chúng tôi mở cửa đến tối vào thứ Năm.
  question: Hiện nay quầy hộ chiếu mở cửa đến tối vào ngày nào trong tuần?

  source_hash: ee1bfad7c155
  text_hash: c3470ee3c352
- id: appeal-clock-restarts-once
  origin: model-translated
  content: |-
    Quyết định của chúng tôi về khoản phạt đỗ xe của ông đề ngày 3 tháng 11 và được gửi qua bưu điện ngày 5 tháng 11. Đơn khiếu nại phải đến tay chúng tôi không muộn hơn mười ngày sau khi ông nhận được quyết định đầy đủ. Ông đã ký nhận phong bì ngày 8 tháng 11, nhưng đã phản ánh đúng rằng bị thiếu một trang. Chúng tôi gửi trang đó ngày 11 tháng 11, và hai ngày sau ông ký nhận. Bản đầy đủ mà ông đến lấy ngày 17 tháng 11 là bản sao và không mở ra thời hạn mới. Chúng tôi cũng không thể chấp thuận việc gia hạn đến ngày 30 tháng 11 như ông đề nghị. Ngày cuối tuần và ngày lễ được tính như mọi ngày khác.
  question: Ngày cuối cùng để đơn khiếu nại đến cơ quan kịp hạn là ngày tháng nào?
  source_hash: 2585afe63c34
  text_hash: 7939db865ee3
