- id: old-ledgers-go-back-down
  origin: model-translated
  content: |-
    Ban đầu quản lý văn phòng thu xếp cất các sổ cái cũ dưới tầng hầm. Đội khuân vác được đặt lịch chuyển sổ vào thứ Hai. Khi có báo cáo tường bị ẩm, gác mái được chọn thay thế. Như vậy phải mượn tời, khiến công việc bị hoãn đến thứ Năm. Sau đó giám định viên xác định chỗ ẩm là do một xô nước lau nhà bị đổ, và cảnh báo rằng xà mái không đời nào chịu nổi sức nặng. Vì vậy cuộc họp đã rút lại việc đổi nơi cất. Đề xuất khôi phục luôn cả ngày ban đầu bị bỏ, vì đội khuân vác đã nhận việc khác vào hôm đó.
  question: Các sổ cái sẽ được cất ở đâu, và sẽ được chuyển vào ngày nào trong tuần?
  terms:
    cellar: [tầng hầm, hầm, hầm rượu]
    attic: [gác mái, gác xép, gác, áp mái, tầng áp mái, tầng mái, gác thượng]
  reply: Các sổ cái sẽ được chuyển xuống tầng hầm vào thứ Năm.

  source_hash: d084ff4c9beb
  text_hash: 4c169306db4c
- id: night-shift-collects-gloves
  origin: model-translated
  content: |-
    Gửi ca đêm: nhà cung cấp đã hết loại tạp dề mà chúng tôi thông báo, nên tháng này các bạn sẽ được phát găng tay. Hãy lấy ở tủ C14 khi chấm công vào ca. Bỏ qua tấm áp phích chỉ các bạn đến A6, tủ đó bản lề đã gỉ cứng. Ký vào tờ giấy treo trên đinh.
  question: Ca đêm sẽ được phát vật gì, và lấy ở tủ nào?
  terms:
    gloves: [găng tay, găng, bao tay]
    apron: [tạp dề, yếm]
  reply: Ca đêm sẽ được phát găng tay lấy ở tủ C14.

  source_hash: 2036c1a42d9a
  text_hash: e7a3d728da1c
- id: foundry-writes-about-the-vat
  origin: model-translated
  content: |-
    Xin chuyển tiếp thư này từ xưởng đúc ở nước ngoài, nơi đang làm chiếc bồn mới cho ta:
    "Chúng tôi không kiếm được loại thép quý vị đặt, nên như đã thỏa thuận qua điện thoại, chúng tôi đang làm bồn bằng đồng. Hàng sẽ được giao vào ngày 19 tháng 6. Xin gạch ngày 5 tháng 6 khỏi hợp đồng, vì việc gò được làm bằng tay. Người phiên dịch duy nhất của chúng tôi đã nghỉ việc, nên xin vui lòng viết mọi thư trả lời bằng tiếng Ý."
    Tôi đã bảo phòng làm phô mai dọn trống một góc.
  question: Chiếc bồn sẽ được làm bằng kim loại gì, và sẽ được giao vào ngày tháng nào?
  terms:
    copper: [đồng, đồng đỏ]
    steel: [thép]
  reply: Chiếc bồn sẽ được làm bằng đồng và được giao vào ngày 19 tháng 6.
  source_hash: 7a1029fbf0b6
  text_hash: 75d2f7d35393
