- id: ghost-walk-new-starting-point
  origin: model-translated
  content: |-
    Một chuyến đi bộ nghe chuyện ma rất thú vị, kèm một lưu ý. Tờ rơi bảo bạn tập trung ở đài phun nước, nhưng từ khi quảng trường bị đào lên, hướng dẫn viên xuất phát từ cây cầu, và chúng tôi suýt lỡ mất cô ấy. Từ đó bạn đi qua bảo tàng rồi kết thúc, trong nỗi sợ dễ chịu, dưới chân lâu đài. Hãy đi giày đế bằng.
  question: Hiện giờ chuyến đi bộ nghe chuyện ma bắt đầu ở đâu?
  terms:
    fountain: [đài phun nước, đài phun, vòi phun nước, bồn phun nước, đài nước, tháp phun nước, hồ phun nước]
    bridge: [cây cầu, cầu, chiếc cầu]
    museum: [bảo tàng, viện bảo tàng]
    castle: [lâu đài, pháo đài, tòa thành, thành cổ]
  source_hash: eabbcacbb11c
  text_hash: 6d95bbd407a4

- id: kiln-firing-wrong-calendar
  origin: model-translated
  content: |-
    Giáo viên gốm: Bát của các bạn sẽ được nung vào ngày 16 tháng 1, nên hãy tráng men xong chậm nhất vào ngày 12 tháng 1.
    Giáo viên gốm: Xin lỗi, ngày nung là 23 tháng 1. Tôi nhìn nhầm sang lớp thiếu nhi.
    Học viên: Chẳng phải hôm đó xưởng đóng cửa sao?
    Giáo viên gốm: Đúng thật, tôi chép ngày đó từ lịch năm ngoái. Giờ tôi đang mở đúng trang trước mặt, và bát của các bạn sẽ vào lò ngày 26 tháng 1.
  question: Những chiếc bát sẽ được nung vào ngày tháng nào?

  source_hash: 88b42509b54d
  text_hash: e3dad95487c5
- id: play-tickets-follow-the-lead
  origin: model-translated
  content: |-
    Quý khách đã đặt vé xem kịch ngày 10 tháng 4 và vé hòa nhạc ngày 17 tháng 4, đồng thời đề nghị chúng tôi, nếu dàn diễn viên thay đổi, chuyển vé kịch sang suất diễn đầu tiên có nữ diễn viên chính. Nay cô ấy đã rút khỏi mọi suất diễn trước ngày 18 tháng 4. Các suất còn lại là vào ngày 19 tháng 4, ngày 22 tháng 4, ngày 24 tháng 4 và ngày 29 tháng 4. Suất đầu tiên trong số này sau đó đã bị hủy, còn suất kế tiếp vốn luôn là đêm của diễn viên dự bị đóng thay cô ấy. Ngoài ra, sự kiện ngày 17 tháng 4 đã bị hoãn mười hai ngày. Chúng tôi đã làm theo chỉ dẫn của quý khách, và suất nào cũng còn chỗ.
  question: Vé kịch của khách hàng hiện là vé cho ngày tháng nào?
  source_hash: 59f86aa35a2f
  text_hash: 793400ca5ac2
