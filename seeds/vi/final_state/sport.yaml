- id: floodlights-end-evening-training
  origin: model-translated
  content: |-
    Tin xấu đây cả đội: dàn đèn pha bị hỏng, nên chúng ta không cách nào tập vào thứ Năm lúc 19 giờ 45 được. Người trông sân đã tìm cho ta một khung giờ ban ngày, và ta sẽ ra đúng sân đó vào Chủ nhật lúc 10 giờ 30. Nhớ mang cả hai áo và thật nhiều nước.
  question: Đội sẽ tập vào ngày nào trong tuần và lúc mấy giờ?

  source_hash: 5a0a49f2b09d
  text_hash: 377f745bc4a5
- id: club-run-and-the-tide
  origin: model-translated
  content: |-
    Giải chạy mùa thu của câu lạc bộ dự kiến diễn ra trên bãi biển, với điều kiện lực lượng tuần duyên chấp thuận đường chạy. Nếu không được, giải sẽ chuyển vào rừng, hoặc đến sân vận động nếu kiểm lâm cũng phản đối. Nay lực lượng tuần duyên đã từ chối chúng ta, còn kiểm lâm thì viết thư chúc chúng ta một cuộc đua tốt đẹp. Buổi dã ngoại sau đó dù thế nào cũng diễn ra bên hồ.
  question: Giải chạy mùa thu sẽ diễn ra ở đâu?
  terms:
    beach: [bãi biển, bờ biển, biển, bãi cát, bãi tắm]
    forest: [rừng, khu rừng, cánh rừng]
    stadium: [sân vận động, đấu trường]
    lake: [hồ, bờ hồ]
  source_hash: 87bf6264b6d8
  text_hash: 9d99d5d3d8ad

- id: relay-final-after-the-hurdles
  origin: model-translated
  content: |-
    Các vận động viên tiếp sức chú ý, chương trình ghi chung kết của các em là lúc 15 giờ 20, luôn là hai mươi lăm phút sau khi nội dung vượt rào bắt đầu. Vượt rào bị hoãn nửa tiếng vì mưa, rồi phát thanh viên báo nội dung này sẽ còn muộn thêm bốn mươi phút nữa. Cô ấy vừa đính chính: thời gian hoãn thêm là mười lăm phút, còn bốn mươi phút là của nhảy xa, nay diễn ra lúc 16 giờ 30. Tôi đã xin trọng tài hoãn lượt của ta đến 17 giờ để vận động viên nhảy xa của đội kịp chạy, nhưng chẳng ăn thua. Hãy gặp tôi ở lều lúc 15 giờ 10.
  question: Chung kết tiếp sức sẽ bắt đầu lúc mấy giờ?
  source_hash: 88f747ab11aa
  text_hash: 6bc00c91b187
